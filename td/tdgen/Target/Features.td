// Features, the processors that have them, and the predicates and modes that ask for them.
// Part of tdgen/Target.td.

// Something that a processor has or lacks. Having it brings all that it implies.
class SubtargetFeature<string name, string fieldName, string value, string desc,
                       list<SubtargetFeature> implies = []> {
  string Name = name; // As users spell it: "c" in "+c".
  string FieldName = fieldName;
  string Value = value;
  string Desc = desc;
  list<SubtargetFeature> Implies = implies;
}

// tdgen reads no schedules. These hold the places that LLVM gives them in a processor.
class ProcessorItineraries;
class SchedMachineModel;
def NoItineraries : ProcessorItineraries;
def NoSchedModel : SchedMachineModel;

// A CPU: a name for a set of features.
class Processor<string name, ProcessorItineraries itineraries, list<SubtargetFeature> features,
                list<SubtargetFeature> tuneFeatures = []> {
  string Name = name;
  SchedMachineModel SchedModel = NoSchedModel;
  ProcessorItineraries ProcItin = itineraries;
  list<SubtargetFeature> Features = features;
  list<SubtargetFeature> TuneFeatures = tuneFeatures;
}

class ProcessorModel<string name, SchedMachineModel model, list<SubtargetFeature> features,
                     list<SubtargetFeature> tuneFeatures = []>
    : Processor<name, NoItineraries, features, tuneFeatures> {
  let SchedModel = model;
}

// A condition on an instruction or an alias. CondString is C++ for LLVM's compiler; generated C
// tests only a predicate that is also an AssemblerPredicate:
//
//   def HasMul : Predicate<"">, AssemblerPredicate<(all_of FeatureMul, (not FeatureTiny))>;
class Predicate<string condition> {
  string CondString = condition;
  bit AssemblerMatcherPredicate = false;
  dag AssemblerCondDag;
  string PredicateName = "";
}

class AssemblerPredicate<dag condition, string name = ""> {
  bit AssemblerMatcherPredicate = true;
  dag AssemblerCondDag = condition;
  string PredicateName = name;
}

def all_of;
def any_of;
def not;

// Mix into an instruction or an alias, after its own class, to set its predicates.
class Requires<list<Predicate> predicates> {
  list<Predicate> Predicates = predicates;
}

// A mode in which encodings or register classes differ, such as 32-bit and 64-bit.
class HwMode<list<Predicate> predicates> {
  list<Predicate> Predicates = predicates;
}
def DefaultMode : HwMode<[]>;

// The base of each ...ByHwMode class, whose Objects[i] applies in Modes[i].
class HwModeSelect<list<HwMode> modes, int objectCount> {
  list<HwMode> Modes = modes;
  assert !eq(!size(modes), objectCount), "each hardware mode needs exactly one choice";
}
