name: Stuck
text: You cannot move until someone pulls you free.
