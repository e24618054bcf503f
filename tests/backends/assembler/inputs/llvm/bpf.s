        r0 = 0
        r2 = 0x1122334455667788 ll
loop:   r3 = *(u32 *)(r1 + 4)
        if r3 > 9 goto done
        r0 += r3
        goto loop
done:   exit
        .long 1, 2
