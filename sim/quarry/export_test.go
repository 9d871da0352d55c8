package quarry

const Facings = facings
