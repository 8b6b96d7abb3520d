// The shape of the stored pins, which the binder and a backup both check.

const isPin = (pin) => typeof pin?.id === "string" && typeof pin.name === "string";

export const arePins = (data) => Array.isArray(data) && data.every(isPin);
