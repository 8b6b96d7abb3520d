name: Lightning Reload
summary: Reload a crossbow for free.
class: Fighter
equipment: Crossbow
action: Free
text: Reloading a crossbow takes none of your [[Combat Actions|actions]].
credit: Written by TheLoneAmigo.
