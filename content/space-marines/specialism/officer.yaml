name: Officer
summary: Cleared for an officer's special gear.
talent: Specialist
text: One of the categories of [[Specialist]]. In [[Powered Suits|powered suits]], officers can call the next tier of command.
notes: The draft only names this specialism, and does not say what gear it covers.
