// Package art draws the cast and the props as sprites: it says how each model is baked, and how
// its parts are put together and moved.
package art

// Pitch is how many degrees the field looks down on whatever stands on it.
const Pitch = 28
