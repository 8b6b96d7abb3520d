name: Trait Roll
values:
  die:
    name: Trait die
    default: d8
    choices: {d4: 1d4!!, d6: 1d6!!, d8: 1d8!!, d10: 1d10!!, d12: 1d12!!}
  modifier: {name: Modifier, default: 0}
  target: {name: Target, default: 4}
pools:
  trait: {roll: die, label: "your trait's die, which explodes"}
  wild: {roll: 1d6!!, label: "a d6, which explodes"}
  result:
    roll: max(trait, wild) + modifier
    label: the higher die + any modifier
  raises:
    when: result >= target + 4
    roll: (result - target) / 4
    label: one for each full 4 over the target
outcomes:
  - {name: Snake eyes, when: trait = 1 and wild = 1}
  - {name: Raise, when: result >= target + 4}
  - {name: Success, when: result >= target}
  - {name: Failure}
