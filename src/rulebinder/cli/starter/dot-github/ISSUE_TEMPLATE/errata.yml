name: Errata
description: Report a rule that is wrong, unclear or missing.
title: "Errata: "
body:
  - type: input
    id: entry
    attributes:
      label: Which entry?
      description: Its name and game, or the address of its page.
    validations:
      required: true
  - type: textarea
    id: fault
    attributes:
      label: What is wrong, and what should it say?
    validations:
      required: true
  - type: textarea
    id: source
    attributes:
      label: How do you know?
      description: The source, or what happened at your table.
