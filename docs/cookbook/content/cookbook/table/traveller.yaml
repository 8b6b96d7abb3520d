name: Traveller
generates: |
  **From:** [[?Village]]
  **With:** [[?Burden]]
