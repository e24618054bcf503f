#!/bin/sh
# A rule that does not fit gets an error at its own place, and nothing is written.
. "$TOP_SRCDIR/tests/harness/lib.sh"

# refuses TEXT COLUMN MESSAGE [DEFINITIONS]: the text follows a small machine.
refuses() {
    printf 'include "base.td" %s\n%s\n' "${4-}" "$1" >bad.td
    run 1 tdgen --gen-c=generated -I "$TOP_SRCDIR/tests/backends/c/rules/inputs" bad.td
    contains stderr "bad.td:2:$2: error: $3"
    [ ! -e generated ] || fail "$1: headers were written"
}

# refuses_rule RULE MESSAGE: for a field of 8 bits.
refuses_rule() {
    refuses "def X : Op1<1, Imm<$1>>;" 20 "$2"
}

# ---- Numbers and branches ----

refuses_rule 'RuleSigned<7>' 'this number has 7 bits, but its field has 8'
contains stderr "bad.td:2:5: note: in the rule for '\$a' of 'X'"
refuses_rule 'RuleSigned<65>' "a number's width must be from 1 to 64"
refuses_rule 'RuleNumber<radix = 3>' "a number's radix must be"
refuses_rule 'RuleNumber<digits = 65>' 'a number may have at most 64 digits'
refuses_rule 'RuleNumber<scale = 0>' "a number's scale may not be 0"
refuses_rule 'RuleNumber<scale = !shl(1, 62)>' "this number's values need more than 64 bits"
refuses_rule 'RuleNumber<min = 256>' 'no code of 8 bits gives a value between'
refuses_rule 'RuleNumber<signed = true, minus = "">' "this number's plus and minus are written alike"
refuses_rule 'RuleBranch<RuleSigned<>, unit = 0>' "a branch's unit must be at least 1"
refuses_rule 'RuleChoice<[RuleBranch<RuleSigned<>>, RuleBranch<RuleSigned<>, absolute = true>]>' \
    'these branches count from different places'
refuses_rule 'RuleChoice<[RuleRange<0, 127, RuleBranch<RuleNumber<wraps = true>>>,
    RuleLiteral<RuleBranch<RuleNumber<wraps = true>>, size = 2, marker = 255>]>' \
    'these branches count from different places'

after='def After : Imm<RuleBranch<RuleSigned<>, fromEnd = true>>; def X : Op1<1, After>;'
longer='{ let Size = 3; bits<8> a; bits<24> Inst = {0b00000000, a, 0b00000010}; }'
elsewhere="in this encoding, the branch '\$a' of 'X' would lead elsewhere than in the default one"
refuses "def Y : AdditionalEncoding<X> $longer" 5 "$elsewhere" "$after"
refuses "def Y : InstructionEncoding $longer def M : HwMode<[IsWide]>;
    def Z : InstructionEncoding { let Size = 2; bits<8> a; bits<16> Inst = {a, 0b00000011}; }
    def W : Written<(ins After:\$a), \"\"> {
        let EncodingInfos = EncodingByHwMode<[DefaultMode, M], [Z, Y]>; }" 5 \
    "in this encoding, the branch '\$a' of 'W' would lead elsewhere" "$after"
refuses 'def W : Op2<2, After, Imm<RuleLiteral<RuleHex<>, size = 1>>>;' 5 \
    "the branch '\$a' of 'W' cannot count from the end" "$after"

# ---- Rows, ranges and literals ----

refuses_rule 'RuleRow<256>' 'this row is stored as 256, but its field ends at 255'
refuses_rule 'RuleRow<-1>' 'this row is stored as -1'
refuses_rule 'RuleChoice<[RuleRow<1, "a", 0>, RuleRow<2, "b", 0>]>' \
    'the rows "a" (stored as 0) and "b" (stored as 0) are stored alike'
refuses_rule 'RuleChoice<[RuleRow<1, "a", 0>, RuleRow<1, "a", 1>]>' \
    'the rows "a" (stored as 0) and "a" (stored as 1) are the same operand, but are stored differently'
refuses_rule 'RuleChoice<[RuleRow<1, "a">, RuleRow<1, "b">]>' \
    'the rows "a" (stored as 1) and "b" (stored as 1) are the same operand, but have different texts'
refuses_rule 'RuleNames<["a", "a"]>' 'the rows "a" (stored as 0) and "a" (stored as 1) have the same text'
refuses_rule 'RuleChoice<[RuleRow<1, "a">, RuleWhen<[IsWide], RuleRow<2, "a">>]>' \
    'the rows "a" (stored as 1) and "a" (stored as 2) have the same text'
refuses_rule 'RuleChoice<[RuleRegisterRow<R0, 1>, RuleRegisterRow<R1, 1>]>' \
    'the rows "R0" (stored as 1) and "R1" (stored as 1) are stored alike'
refuses_rule 'RuleRange<5, 4, RuleUnsigned<>>' 'the range from 5 to 4 is empty'
refuses_rule 'RuleLiteral<RuleUnsigned<>, 9>' 'a literal has 1 to 8 bytes'
refuses_rule 'RuleLiteral<RuleUnsigned<>, 8>' 'this literal and the 8 bits of its field need more than 64'
refuses_rule 'RuleLiteral<RuleLiteral<RuleUnsigned<>, 1>, 1>' 'a literal cannot hold another'

# An operand whose own rule comes to nothing is not taken as plain.
for rule in 'RuleChoice<[]>' 'RuleRange<256, 300, RuleSigned<>>' 'RuleRegisterOf<GPR, 100>' \
    'RuleLiteral<RuleSigned<>, 1, marker = 256>'; do
    refuses "def X : Op1<1, Imm<$rule>>;" 16 'this rule gives no code a meaning'
done

# ---- Groups, and other operands ----

refuses_rule 'RuleGroup<(ops 5)>' '5 in a group is neither a string nor a rule'
refuses_rule 'RuleGroup<(ops R0)>' 'R0 in a group is neither a string nor a rule'
refuses_rule 'RuleGroup<!dag(ops, !listsplat("a", 65), ?), anyOrder = true>' 'at most 64 parts may be in any order'
refuses_rule 'RuleMask<0, RuleUnsigned<>>' 'this rule selects no bits'
refuses_rule 'RuleOperand<"aa">' "'X' has no operand '\$aa'; did you mean 'a'?"
refuses_rule 'RulePart<1>' "'X' has no operand that far from this one"
refuses_rule 'RulePart<-1>' 'there is no operand that far from this one'
refuses_rule 'RuleGiven<1, 2>' 'this value has bits outside its mask'
refuses_rule 'RuleGiven<1, 1, "zz">' "'X' has no operand '\$zz'"
refuses 'def Odd : RuleGiven<1, 1>; def X : Op1<1, Imm<RuleGroup<(ops Odd, RuleSigned<>)>>>;' 5 \
    "this looks at '\$a' of 'X' before that is decoded"
refuses "def Odd : RuleGiven<1, 1, index = 1>; def A : Imm<RuleGroup<(ops Odd, RuleSigned<>)>>;
    def X : Op1<1, A> { let InOperandList = (ins A:\$a, i8imm:\$c); }" 5 \
    "this looks at '\$c' of 'X', which has no bits to be decoded from"
refuses 'def X : Op2<1, Unless<"b">, Unless<"a">>;' 5 \
    "'X' cannot be decoded, because the rules of '\$a' and '\$b' each need the other's operand" \
    'class Unless<string name> : Imm<RuleGroup<(ops RuleGiven<1, 0, name>, RuleSigned<>)>>;'
refuses 'def X : Op1<1, Imm<RuleBits<3, 0, RuleUnsigned<5>>>>;' 35 'this number has 5 bits, but its field has 4'
refuses 'def X : Op2<1, Imm<RulePart<1, mask = 1>>, GPR>;' 20 'only a part of the operand itself can have bits'
refuses 'def P : Operand<i8>, RuleRegister<>; def X : Op1<1, P>;' 5 "'P' has no register class"

echo 'include "tdgen/Target.td" include "tdgen/Rules.td" def : RuleBits<0, 3, RuleIgnored>;' >bits.td
run 1 tdgen bits.td
contains stderr 'bits run from high to low' 'bits.td:1:'

# ---- Any rule ----

refuses 'def P : Operand<i8>, RuleBase; def X : Op1<1, P>;' 5 "'P' is of none of the kinds of rule"
refuses 'def P : RuleSigned<>, RuleChoice<[]>; def X : Op1<1, Imm<RuleBranch<P>>>;' 5 \
    'this is both a RuleChoice and a RuleNumber'
refuses 'def P : Predicate<"">; def X : Op1<1, Imm<RuleWhen<[P], RuleSigned<>>>>;' 43 'P is no AssemblerPredicate'
refuses 'def X : Op2<1, Imm<RulePart<1>>, Imm<RulePart<-1>>>;' 16 'rules are nested more than 64 deep'
refuses 'def X : Op1<1, Imm<!foldl(RuleGroup<(ops "a")>, !range(20), r, i, RuleGroup<(ops r, r)>)>>;' 67 \
    'this rule is made of more than 100000 rules'

# ---- RuleFor ----

plain='def X : Op1<1, i8imm>;'
refuses "$plain"' def : RuleFor<RuleSigned<>, names = ["zz"]>;' 24 "no instruction has an operand '\$zz'"
refuses "$plain"' def : RuleFor<RuleSigned<>, classes = ["Operant"]>;' 24 \
    "there is no class 'Operant'; did you mean 'Operand'?"
refuses "$plain"' def : RuleFor<RuleSigned<>, names = ["a"]>; def : RuleFor<RuleHex<>, names = ["a"]>;' 68 \
    "this gives 'a' a second rule"
contains stderr 'bad.td:2:24: note: the first is given here'

# ---- The machine ----

refuses 'def : RuleMachine; def : RuleMachine;' 20 'there may be only one RuleMachine'
refuses 'def : RuleMachine { let WordSize = 300; }' 1 'WordSize must be from 0 to 256'
refuses 'def : RuleMachine { let Comments = [""]; }' 1 "a comment's mark may not be empty"
refuses 'def : RuleMachine { let MemoryOrder = [?]; }' 1 'MemoryOrder has an unset field'
refuses 'def : RuleMachine { let MemoryOrder = [RuleSpan<0, 7>]; }' 40 'these bits must run from high to low'
refuses 'def : RuleMachine { let MemoryOrder = [RuleSpan<6, 0>]; }' 1 'MemoryOrder must give each bit'
refuses 'def : RuleMachine { let MemoryOrder = [RuleSpan<3, 0>, RuleSpan<3, 0>]; }' 1 'MemoryOrder must give each bit'
refuses 'def : RuleNamespaces<[]>;' 1 'this names no namespace'
refuses "$plain"' def : RuleNamespaces<["Nope"]>;' 24 "no instruction has the DecoderNamespace 'Nope'"
refuses 'def : RuleDefaultFeature<?>;' 1 'this names no feature'
refuses 'def : RuleRegisterForm<"_x", []>;' 1 "no register is named as another is, with '_x' after it"
refuses 'def : RuleRegistersNeed<["Q*"], []>;' 1 "no register matches 'Q*'"
refuses 'def : RuleRegisterName<?, "a">;' 1 'this names no register'
refuses "$plain"' def : RuleRespell<"zz", "", [X]>;' 24 "none of these instructions has 'zz' in its AsmString"
refuses "$plain"' def : RuleUnsetBits<3, 0, 16, [X]>;' 24 'this value does not fit 4 bits'

compresses='def : RuleMachine { let Compresses = true; } def X : Op1<1, GPR>; def Y : Op0<2>;'
compresses=$compresses' class CompressPat<dag from, dag to> { dag Input = from; dag Output = to; }'
refuses "def : CompressPat<(Y), (X GPR:\$r)>;" 1 "'X' needs an operand that 'Y' lacks" "$compresses"
refuses "def : CompressPat<(J After:\$a, R0), (K After:\$a)>;" 1 \
    "the same number would lead 'J' and 'K' to different addresses" \
    "$compresses ${after%def X*} def J : Op2<3, After, GPR>; def K : Op1<4, After>;"
refuses 'def : CompressPat<?, (Y)>;' 1 'the pattern has no Input' "$compresses"
