title: Condition
description: A state that changes what a creature can do, such as Prone.
x-autolink: true
properties:
  duration: {title: Duration, description: How long it lasts., type: string}
  ends: {title: Ends, description: What gets rid of it., type: string}
