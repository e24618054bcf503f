// Limits on where a rule applies. Part of tdgen/Rules.td.

// The same rule under another name, or for an operand: def Foo : Operand<i8>, RuleAs<Bar>;
class RuleAs<RuleBase rule> : RuleChoice<[rule]>;

// A predicate made on the spot: RuleFeatures<(all_of Feature64Bit, (not FeatureTiny))>.
class RuleFeatures<dag condition> : Predicate<"">, AssemblerPredicate<condition>;

// Only on CPUs that satisfy the predicates.
class RuleWhen<list<Predicate> predicates, RuleBase rule> : RuleAs<rule> {
  let RulePredicates = predicates;
}

// Only in these instructions.
class RuleIn<list<Instruction> instructions, RuleBase rule> : RuleAs<rule> {
  let RuleInstructions = instructions;
}

// Only in instructions that have an operand of this name.
class RuleBeside<string name, RuleBase rule> : RuleAs<rule> {
  let RuleNeedsOperand = name;
}

// Only between code and operand.
class RuleStored<RuleBase rule> : RuleAs<rule> {
  let RulePrints = false;
  let RuleParses = false;
}

// Only between operand and text.
class RuleWritten<RuleBase rule> : RuleAs<rule> {
  let RuleDecodes = false;
  let RuleEncodes = false;
}

// Only when assembling: another way to say the same.
class RuleAccepted<RuleBase rule> : RuleAs<rule> {
  let RuleDecodes = false;
  let RulePrints = false;
}

// Only when disassembling.
class RuleShown<RuleBase rule> : RuleAs<rule> {
  let RuleEncodes = false;
  let RuleParses = false;
}

// A shorter text, which is printed only where aliases are.
class RuleAlias<RuleBase rule> : RuleWritten<rule> {
  let RuleIsAlias = true;
}
