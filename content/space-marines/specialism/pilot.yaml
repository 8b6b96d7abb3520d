name: Pilot
summary: Cleared for a pilot's special gear.
talent: Specialist
text: One of the categories of [[Specialist]].
notes: The draft only names this specialism, and does not say what gear it covers.
