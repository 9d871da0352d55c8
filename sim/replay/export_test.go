package replay

const MaxActions = maxActions
