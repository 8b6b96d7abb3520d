name: Burden
rows:
  - 2d6 geese
  - a debt of 1d4 x 10 crowns
  - a letter for [[?Village]]
  - a lame mule
  - a stolen bell
  - Roll twice, ignoring this result.
