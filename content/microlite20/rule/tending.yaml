name: Tending
topic: Magic
summary: An Invoker helps someone shake off an effect, or heal.
text: |
  When an [[Invoker]] tends to someone else, that character may do one of these:

  - save again against an ongoing effect that is not permanent;
  - spend a [[Healing Surges|healing surge]], and reroll its die if they wish.
notes: The source does not say how long tending takes, how often it can be done, or which die stands after the reroll.
