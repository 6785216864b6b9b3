/** A test of whether a key in lowerCamelCase has one of these words. */
function hasWord(words: string): (key: string) => boolean {
  const known = new Set(words.split(/\s+/));
  return (key) =>
    key.split(/(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])|[^\p{L}]+/u).some((word) => known.has(word.toLowerCase()));
}

export const namesBeginning = hasWord(
  "begin begins beginning start starts from open opens opening inicio début beginn",
);
export const namesEnd = hasWord("end ends ending until to close closes closing fin ende");
export const namesDate = hasWord("date day when deadline fecha datum data");
export const namesTime = hasWord("time when hora heure uhrzeit zeit departure arrival departs arrives");
export const namesDuration = hasWord("duration length runtime running run cook prep total lap elapsed finish reading");
/** Keys whose digits are an identifier and not a quantity. */
export const namesIdentifier =
  hasWord(`id identifier code zip zipcode postal postcode plz isbn issn ean upc gtin sku mpn
  asin doi pmid phone telephone tel mobile fax number no nr ref reference serial version model room location address
  street issue volume name title account pin`);
export const namesCount = hasWord("of count");
export const namesMoney =
  hasWord(`price cost amount balance salary pay fee revenue sales income profit loss budget funding
  valuation cap worth earnings debt turnover preis betrag precio prix prezzo preço`);
export const namesCountable =
  hasWord(`count followers subscribers views likes votes downloads visitors users members reviews
  population employees plays shares`);
/** Keys for which K, M or m is a unit and not a multiplier. */
export const namesMeasure = hasWord(`temperature temp kelvin boiling melting color colour cct length height width depth
  distance altitude elevation size resolution concentration molarity weight`);
