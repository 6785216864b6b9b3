const list = (words: string): string[] => words.trim().split(/\s*[|\n]\s*/);

export const GIVEN_NAMES = list(`
  Amara|Anders|Anaïs|Beatrix|Björn|Carmen|Chidi|Dagný|Daniel|Élodie|Emeka|Farida|François|Gareth|Hana|Hiroshi|Inés
  Isobel|Jean-Luc|Jiří|João|Katarzyna|Kwame|Leila|Łukasz|Mei|Mónica|Nikhil|Oskar|Priya|Rafael|Renée|Seo-yeon|Søren
  Tomasz|Ulrike|Vera|Wei|Xiaoling|Yusuf|Zoë|Mary Ellen|Peter J.|Ruth A.|Thomas R.|Ana María`);

export const FAMILY_NAMES = list(`
  Achterberg|Adeyemi|Åkerlund|Barrowclough|Bérard|Carmody|Castañeda|Chen|de Wilde|Dvořáček|Ezenwa|Fairweather
  Fujimori|Gölz|Griffiths|Hallström|Huang|Iyengar|Jørstad|Karabulut|Kovačević|Lefèvre|Lindqvist|Maalouf|McAllister
  Müllner|Nwosu|O'Rourke|Olander|Park|Quintero|Rahimi|Sandoval-Ruiz|Schaeffler|Szőke|Tanabe|Thistlewood|Uçar
  van der Meulen|Venkataraman|Whitfield|Wielgorski|Xu|Yilmazer|Zhou|Duffield|Okonjo|Pellegrino|Rasmussen|Stoyanov`);

/** City, postcode and country. */
export const PLACES = list(`
  Elmsworth, EL4 2QT, United Kingdom|Norrvik, 58214, Sweden|Altenrode, 37081, Germany|Saint-Aubrac, 34090, France
  Port Lenn, OR 97402, USA|Cedar Hollow, MA 02155, USA|Villaserena, 28049, Spain|São Telmo, 13083-970, Brazil
  Minakawa, 305-8577, Japan|Lanshui, 310027, China|Westerdam, 2628 CD, The Netherlands|Kirrabool, NSW 2052, Australia
  Montevarra, 56127, Italy|Chandrapet, 560012, India|Lac-Perdu, QC H3A 0G4, Canada`).map((place) => place.split(", "));

export const INSTITUTIONS = list(`
  University of #|# University|# Institute of Technology|Technical University of #|# State University|# Polytechnic
  # College|# Research Centre|National Laboratory of #|Université de #|Quillon Systems|Larkfield Labs`);

export const DEPARTMENTS = list(
  "Department of #|School of #|Institute for #|Faculty of #|Laboratory of #|Centre for #",
);

export const FIELDS = list(`
  Computer Science|Mathematics|Physics|Electrical Engineering|Statistics|Applied Mechanics|Earth Sciences|Economics
  Information Systems|Linguistics|Materials Science|Ecology|Signal Processing|Operations Research|Astronomy`);

export const JOURNALS = list(`
  Journal of #|Annals of #|# Letters|Transactions on #|International Journal of #|# Review|Advances in #|Studies in #`);

export const MEETINGS = list(`
  International Conference on #|Annual Symposium on #|European Workshop on #|Joint Conference on #`);

export const PUBLISHERS = list("Harker Press|Lenn and Sons|Nordvale University Press|Thornwick Books|Quillon Academic");

export const MONTHS = list("January|February|March|April|May|June|July|August|September|October|November|December");

export const SLOTS: Readonly<Record<string, readonly string[]>> = {
  quality: list(`
    efficient|sparse|adaptive|finite|stochastic|diffuse|robust|nonlinear|distributed|affine|low-rank|reflective
    self-similar|approximate|hierarchical|periodic|coarse-grained|unsupervised|stiff|first-order|incremental`),
  thing: list(`
    flow fields|sensor networks|random graphs|spin chains|thin films|query plans|coefficient rings|wave packets
    traffic models|type systems|lattice gases|file systems|river deltas|word embeddings|auction markets|elliptic curves
    power grids|point clouds|dwarf galaxies|control loops|message queues|foam structures|decision trees`),
  task: list(`
    estimation|classification|verification|reconstruction|compression|scheduling|sampling|calibration|inference
    segmentation|synchronisation|decomposition|forecasting|identification|transport|filtering`),
  method: list(`
    spectral clustering|gradient descent|finite differences|importance sampling|dynamic programming|mean-field theory
    symbolic execution|wavelet analysis|convex relaxation|perturbation theory|message passing|kernel regression`),
  measure: list("error|latency|variance|throughput|energy|accuracy|memory use|convergence rate|efficiency|stability"),
};

export const TITLES = list(`
  {quality} {task} of {thing}|On the {measure} of {quality} {thing}|{method} for {quality} {task} in {thing}
  Towards {quality} {task}: {method} meets {thing}|A note on {task} in {quality} {thing}
  How {thing} affect the {measure} of {method}: evidence from {quality} {task} at scale
  {quality} {thing} and the limits of {method}|Bounds on the {measure} of {task} with {method}`);

export const SENTENCES = list(`
  The {task} of {thing} has been studied for decades, yet its {measure} is still poorly understood
  We show that {method} reduces the {measure} of {quality} {thing} by {number}%
  Earlier work relied on {method}, which is difficult to apply when the {thing} are {quality}
  In this setting it suffices to consider {quality} {thing}, since the general case follows by {method}
  Our approach differs in that it treats {task} and {task} as a single problem
  This effect is significant in all {number} configurations that we examined
  However, the benefit vanishes once the {thing} become sufficiently {quality}
  A natural question is whether {quality} {task} can be carried out without {method}
  The first step fixes the {measure}, and the second refines it by {method}
  Such {thing} arise in many applications, from {task} to {quality} {task}
  We therefore measured the {measure} of each variant over {number} independent runs
  These findings agree with the predictions of {method}, although the fit is less good for {quality} {thing}
  It is well known that the {measure} grows with the number of {thing}
  To our knowledge, no {quality} method offers a comparable guarantee for {thing}
  The remaining difference can be attributed to {quality} fluctuations in the {measure}
  Several authors have proposed {method} as a remedy, with mixed results
  For simplicity we assume throughout that the {thing} are {quality} and that their {measure} is bounded
  As a consequence, {task} takes no more than {number} iterations in practice
  Neither {method} nor {method} accounts for this behaviour
  The same argument applies to {thing}, provided that the {measure} is known in advance`);

export const HEADINGS = list(`
  Related Work|Background|Preliminaries|Problem Statement|The Model|Method|Experimental Setup|Results|Evaluation
  Discussion|Main Theorem|Numerical Experiments|Limitations|Implementation`);

export const SUBHEADINGS = list("{quality} {thing}|{task} by {method}|Effect on {measure}|The {quality} case|{method}");

/** A language's tag, babel-free names for its abstract and keywords, and its sentences and terms. */
export const LANGUAGES = [
  {
    language: "es",
    names: ["Resumen", "Palabras clave"],
    title: "Estimación eficiente en redes de sensores con datos incompletos",
    sentences: list(`
      En este trabajo se estudia la estimación de redes con pocos datos.|Se propone un método sencillo y robusto.
      Los resultados muestran que el error disminuye en todos los casos.|También se analizan los límites del modelo.
      La comparación con otros métodos confirma su utilidad en la práctica.`),
    keywords: list("estimación|redes de sensores|muestreo|estabilidad|métodos numéricos"),
  },
  {
    language: "fr",
    names: ["Résumé", "Mots-clés"],
    title: "Sur la stabilité des systèmes répartis à grande échelle",
    sentences: list(`
      Nous étudions la stabilité des systèmes dont les données sont rares.|Une méthode simple est proposée.
      Les résultats montrent que l'erreur diminue dans tous les cas.|Nous discutons enfin des limites du modèle.
      La comparaison avec les travaux antérieurs confirme son intérêt pratique.`),
    keywords: list("stabilité|systèmes répartis|échantillonnage|analyse numérique|graphes aléatoires"),
  },
  {
    language: "de",
    names: ["Zusammenfassung", "Schlüsselwörter"],
    title: "Über die Genauigkeit von Schätzverfahren für dünne Schichten",
    sentences: list(`
      Wir untersuchen die Genauigkeit von Verfahren, die mit wenigen Daten auskommen.|Das neue Verfahren ist einfach.
      Die Ergebnisse zeigen, dass der Fehler in allen Fällen sinkt.|Auch die Grenzen des Modells werden erörtert.
      Der Vergleich mit früheren Arbeiten bestätigt den Nutzen für die Praxis.`),
    keywords: list("Schätzung|dünne Schichten|Stichproben|Stabilität|Numerik"),
  },
];
