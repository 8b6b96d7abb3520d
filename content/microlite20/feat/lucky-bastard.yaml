name: Lucky Bastard
summary: Reroll one die a session, yours or the GM's.
class: Rogue
uses: {times: 1, per: session, label: false}
text: |
  Once a session, straight after you or the GM roll a die whose result affects you, you may have it
  rolled again. You are stuck with the new result, even if it is worse.
