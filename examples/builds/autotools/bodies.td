class Planet<bits<8> moons> { string Name = NAME; bits<8> Moons = moons; }
def Earth : Planet<1>;
def Mars : Planet<2>;
