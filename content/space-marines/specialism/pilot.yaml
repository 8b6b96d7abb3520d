name: Pilot
summary: Qualifies you for a pilot's gear.
talent: Specialist
text: You are qualified to use a pilot's special gear, which the GM chooses.
