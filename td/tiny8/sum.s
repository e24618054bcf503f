; Adds up the numbers from 1 to COUNT, and stores their sum in `total`.

.equ COUNT, 10

start:  clr r0
        mov r1, COUNT
loop:   add r0, r1
        jc overflow         ; too far for a short jump
        dec r1
        jnz loop
        st [total], r0
        halt

total:  .byte 0

        .org 0x100
overflow:
        mov r0, -1
        st [total], r0
        halt
