import type { StringKind } from "../../strings/features/index.ts";
import { type LabelledString, type LabelledText, wordList } from "./sample.ts";

const list = (text: string): string[] => text.split(/,\s*/);

const OTHER_COUNTRY_NAMES = list(`USA, U.S.A., U.S., US, UK, U.K., United States of America, England, Scotland, Wales,
  Northern Ireland, The Netherlands, Korea, Republic of Korea, P.R. China, PR China, People's Republic of China, ROC,
  R.O.C., Republic of China, Czech Republic, Slovak Republic, Turkey, Russian Federation, USSR, UAE, Viet Nam, FRG`);

const REGIONS = list(`Alabama, AL, Alaska, AK, Arizona, AZ, Arkansas, AR, California, Calif, CA, Colorado, CO,
  Connecticut, Conn, CT, Delaware, Florida, FL, GA, Hawaii, HI, Idaho, Illinois, Ill, IL, Indiana, Iowa, IA, Kansas, KS,
  Kentucky, KY, Louisiana, Maine, Maryland, MD, Massachusetts, Mass, MA, Michigan, Mich, MI, Minnesota, MN, Mississippi,
  MS, Missouri, MO, Montana, MT, Nebraska, NE, Nevada, NV, New Hampshire, NH, New Jersey, NJ, New Mexico, NM, NY,
  North Carolina, NC, North Dakota, ND, Ohio, OH, Oklahoma, OK, Oregon, Pennsylvania, PA, Rhode Island, RI,
  South Carolina, SC, South Dakota, SD, Tennessee, TN, Texas, TX, Utah, UT, Vermont, VT, Virginia, VA, WA,
  West Virginia, WV, Wisconsin, WI, Wyoming, WY, DC, D.C., Ontario, Quebec, QC, British Columbia, BC, Alberta, AB,
  Manitoba, Saskatchewan, Nova Scotia, New South Wales, NSW, Queensland, QLD, VIC, Tasmania, Western Australia,
  South Australia, Guangdong, Jiangsu, Zhejiang, Shandong, Sichuan, Hubei, Hunan, Henan, Hebei, Anhui, Fujian, Shaanxi,
  Shanxi, Liaoning, Yunnan, Guangxi, Jiangxi, Gansu, Heilongjiang, Tamil Nadu, Karnataka, Maharashtra, Kerala, Gujarat,
  West Bengal, Uttar Pradesh, Andhra Pradesh, Punjab, Rajasthan, Selangor, Minas Gerais, SP, RJ, MG`);

export const CITIES =
  list(`Aachen, Aarhus, Albany, Ankara, Ann Arbor, Atlanta, Austin, Baltimore, Bangalore, Barcelona, Basel,
  Basingstoke, Beijing, Bergen, Berkeley, Bern, Bethesda, Birmingham, Bloomington, Boca Raton, Bologna, Bonn, Bordeaux,
  Boston, Boulder, Bremen, Bristol, Bruxelles, Busan, Cambridge, Canberra, Cape Town, Cardiff, Cham, Changchun,
  Changsha, Chapel Hill, Chengdu, Chennai, Chichester, Chongqing, Cincinnati, Cleveland, Coimbra, Cologne, Columbus,
  Daegu, Daejeon, Dalian, Dallas, Darmstadt, Delft, Delhi, Dordrecht, Dresden, Durham, Düsseldorf, Edinburgh, Eindhoven,
  Englewood Cliffs, Erlangen, Firenze, Florence, Frankfurt, Frankfurt am Main, Freiburg, Fukuoka, Geneva, Genève, Genoa,
  Ghent, Glasgow, Gothenburg, Göttingen, Granada, Graz, Grenoble, Groningen, Guangzhou, Haifa, Hamburg, Hangzhou,
  Hannover, Hanoi, Harbin, Harmondsworth, Hefei, Heidelberg, Hillsdale, Hiroshima, Hoboken, Houston, Hsinchu, Hyderabad,
  Innsbruck, Islamabad, Ithaca, Izmir, Jena, Jinan, Karlsruhe, Kiel, Kobe, Köln, Kraków, Kunming, Kyoto, La Jolla,
  Lahore, Lanzhou, Lausanne, Leeds, Leicester, Leiden, Leipzig, Leuven, Lille, Lisboa, Liverpool, Lund, Lyon,
  Maastricht, Madison, Mahwah, Mainz, Malden, Manchester, Marseille, Miami, Milan, Milano, Minneapolis, Montpellier,
  Montreal, Mumbai, München, Munich, Münster, Nagoya, Nanjing, Nantes, Naples, Napoli, Nashville, New Delhi, New Haven,
  New Orleans, Newcastle, Nijmegen, Nottingham, Osaka, Ottawa, Oxford, Padova, Palo Alto, Pasadena, Philadelphia, Pisa,
  Pittsburgh, Portland, Porto, Porto Alegre, Potsdam, Pretoria, Princeton, Providence, Pune, Qingdao, Rennes,
  Rio de Janeiro, Rochester, Rockville, Roma, Rotterdam, Salt Lake City, San Diego, San Francisco, San Jose, Sapporo,
  Seattle, Sendai, Sevilla, Sheffield, Shenyang, Shenzhen, Southampton, St. Louis, St. Petersburg, Stanford, Strasbourg,
  Stuttgart, Suzhou, Taichung, Tainan, Tel Aviv, The Hague, Thessaloniki, Thousand Oaks, Tianjin, Torino, Toulouse,
  Trieste, Trondheim, Tsukuba, Tübingen, Tucson, Turin, Turku, Uppsala, Urbana, Utrecht, Valencia, Venice, Wageningen,
  Washington, Weinheim, Wellington, Wien, Wiesbaden, Wuhan, Würzburg, Xi'an, Xiamen, Yokohama, Zhengzhou`);

/** Names of places for the word lists: the runtime's countries and time-zone cities, and centres of research. */
export function gazetteer(kind: StringKind): LabelledString[] {
  if (kind === "names") return [];
  const zones = Intl.supportedValuesOf("timeZone").filter((zone) => /^(?:A[fmsu]|Eu)/.test(zone));
  const cities = [...CITIES, ...zones.map((zone) => zone.split("/").at(-1)!.replaceAll("_", " "))];
  const places = Object.entries({ city: cities, country: [...OTHER_COUNTRY_NAMES, ...countries()], region: REGIONS });
  return places.map(([label, names]) => {
    const entries = names.map((name): LabelledText => [name, kind === "references" ? "place" : label]);
    // Twice, since a word that was seen once counts as doubtful.
    return { ...wordList([...entries, ...entries]), isGeneral: true };
  });
}

function countries(): Set<string> {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  return new Set(
    ["en", "fr", "de", "es", "pt"].flatMap((language) => {
      const names = new Intl.DisplayNames(language, { type: "region", fallback: "none" });
      return codes.flatMap((code) => names.of(code) ?? []).filter((name) => name.split(" ").length < 4);
    }),
  );
}
