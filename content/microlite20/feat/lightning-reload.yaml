name: Lightning Reload
summary: Reload a crossbow for free.
class: Fighter
equipment: Crossbow
action: Free
text: Reloading a crossbow is a free [[Combat Actions|action]] for you.
credit: Written by TheLoneAmigo.
