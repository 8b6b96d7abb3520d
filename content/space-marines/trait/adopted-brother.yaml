name: Adopted Brother
summary: Your brothers accept you from duty, and are slow to trust you.
template: Librarian
nature: Limitation
text: |
  Most of your brothers are uneasy near you. You judge them in your reports, they depend on you for
  messages, and they do not understand what you are. They put up with you because the Chapter needs it.
