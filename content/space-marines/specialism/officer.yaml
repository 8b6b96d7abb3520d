name: Officer
summary: Qualifies you for an officer's gear.
talent: Specialist
text: |
  You are qualified to use an officer's special gear, which the GM chooses. On a mission, an officer's
  [[Powered Suits|powered suit]] can call the next tier of command.
