# Sorts an array of words, and counts a string's letters.
        .equ COUNT, 6
        .text
start:  addi sp, sp, -16
        sd ra, 8(sp)
        li a1, COUNT
        jal sort
        jal length
        ld ra, 8(sp)
        addi sp, sp, 16
        beqz a0, finish             # too far for c.beqz
        j finish

        .align 3
sort:   addi a1, a1, -1
        blez a1, 3f
        mv t0, a0; mv t1, a1
1:      lw a2, 0(t0)
        lw a3, 4(t0)
        ble a2, a3, 2f
        sw a3, 0(t0)
        sw a2, 4(t0)
2:      addi t0, t0, 1 << 2
        addi t1, t1, -1
        bnez t1, 1b
        j sort
3:      ret

        .p2align 4
length: mv a1, a0
.Lnext: lbu a2, (a1)
        beqz a2, .Ldone
        addi a1, a1, 1
        li a3, '\n'
        bne a2, a3, .Lnext
.Ldone: sub a0, a1, a0
        ret

array:  .word 5, -3, 0x7fffffff, 0, 12, text - array
text:   .asciz "sorted\n"
        .byte 1
        .balign 8
        .half 0x1234
        .dword finish - start
        .space 300
finish: bnez a0, start
        j far
        .zero 2100
far:    ebreak
