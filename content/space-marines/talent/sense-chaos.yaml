name: Sense Chaos
summary: Feel corruption in those you speak to.
template: Chaplain
access: Exclusive
frequency: Constant
text: |
  By talking with mortals, you can tell which have let Chaos into heart, mind or body. After a battle
  with Chaos, you may award a [[Purity Seal]] to a survivor who stayed true, or have one who gave in
  put to death.
