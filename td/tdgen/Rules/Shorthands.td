// Common rules, made from the kinds. Part of tdgen/Rules.td.

class RuleUnsigned<int width = 0, int scale = 1> : RuleNumber<width, scale = scale>;
class RuleSigned<int width = 0, int scale = 1> : RuleNumber<width, signed = true, scale = scale>;
class RuleHex<int width = 0, int digits = 0> : RuleNumber<width, radix = 16, digits = digits>;

// Any number, with no text.
def RuleIgnored : RuleNumber<radix = 0>;

// The names of 0, 1, 2 and so on, with ? for a number that has none.
class RuleNames<list<string> names>
    : RuleChoice<!foreach(i, !filter(i, !range(names), !initialized(names[i])),
                          RuleRow<i, names[i]>)>;

// A bit that has a text when it is set.
class RuleFlag<string text> : RuleNames<["", text]>;

// `rule` with a text before it, and perhaps after.
class RuleLabelled<string before, RuleBase rule, string after = "">
    : RuleGroup<(ops before, rule, after)>;

// The same, but left out altogether at its default: " offset:16".
class RuleOptional<string before, RuleBase rule, string after = "", int default = 0>
    : RuleChoice<[RuleWritten<RuleRow<default, "", 0>>, RuleLabelled<before, rule, after>]>;

// Bits `high` to `low` of the operand.
class RuleBits<int high, int low, RuleBase rule>
    : RuleMask<!and(!srl(-1, !and(!sub(63, high), 63)), !shl(-1, !and(low, 63))), rule> {
  assert !and(!le(0, low), !le(low, high), !le(high, 63)),
         "bits run from high to low, between 63 and 0";
}

// One bit of the operand, with a text when it is set.
class RuleBit<int position, string text> : RuleBits<position, position, RuleFlag<text>>;
