include "tdgen/Tables.td"
include "bodies.td"

def Planets : GenericTable { let FilterClass = "Planet"; let Fields = ["Name", "Moons"]; }
