cmake_minimum_required(VERSION 3.20)
project(planets C)

find_package(tdgen 1.0 REQUIRED)
tdgen_generate(planets_headers INPUT planets.td)

add_executable(planets main.c)
target_link_libraries(planets PRIVATE planets_headers)
