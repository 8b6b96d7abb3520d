name: Adopted Brother
summary: Your brothers accept you from duty, and are slow to trust you.
template: Librarian
nature: Limitation
text: |
  Most of your brothers are uneasy near you. You report on their conduct, they depend on you for
  messages, and they distrust what they cannot understand. They accept you because the Chapter needs you.
