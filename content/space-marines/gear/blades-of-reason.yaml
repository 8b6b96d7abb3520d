name: Blades of Reason
summary: Special wargear that has no rules yet.
text: |
  This special wargear has a name but no rules. The GM decides what it does.
