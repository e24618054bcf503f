; Each kind of statement, for td/tiny8. It is a seed for fuzzing too.
        .org 0x10
        .text
        .globl start
SIZE = end - text
        .equ MASK, ~(1 << 3) & 0xff
start:  mov r0, SIZE        // a constant that is defined by labels
1:      dec r0 /* a comment
                  of two lines */
        jnz 1b
        jz 1f
        and r1, MASK
1:      jmp far
text:   .ascii "a;b", "\x41\n"
        .asciz "\101"
end:    .balign 4, 0xee
        .byte 'x', '\n', -1, . - start
        .2byte 0x1234
        .fill 2, 2, 0x0102
        .p2align 3
        .space 0x80
far:    halt
