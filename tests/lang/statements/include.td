// An include may stand anywhere, and a guard makes a second one harmless.
// ARGS: -I inputs
include "guarded.td"
include "guarded.td"
let Size = 2 in {
  include "members.td"
}
