project('planets', 'c')

tdgen = find_program('tdgen', version: '>=1.0', native: true)

headers = custom_target(
  'planets_headers',
  input: 'planets.td',
  output: ['planets_tables.h'],
  depfile: 'planets.d',
  command: [tdgen, '@INPUT@', '--gen-c=@OUTDIR@', '--write-if-changed', '-d', '@DEPFILE@'],
)

executable('planets', 'main.c', headers)
