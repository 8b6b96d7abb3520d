name: Tending
topic: Magic
summary: An Invoker helps someone shake off an effect, or heal.
text: |
  As an [[Invoker]], you can tend another character.[^limits] The GM decides how long it takes, and how
  often you can. The character may do one of these:

  - Save again against an ongoing effect that is not permanent.
  - Spend a [[Healing Surges|healing surge]] to regain [[=Healing Surges: healing]] hit points, and
    reroll the die if they wish.
notes:
  - id: limits
    text: The source does not say how long tending takes, how often you can do it, or which roll stands.
