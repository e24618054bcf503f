// ARGS: --print-enums --class=Registr
// ERROR -: there is no class 'Registr'; did you mean 'Register'?
class Register;
