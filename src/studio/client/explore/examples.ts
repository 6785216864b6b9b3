export const EXAMPLES: Readonly<Record<string, string>> = {
  "What is in the store": `SELECT ?type (COUNT(?thing) AS ?count) (SAMPLE(?thing) AS ?example)
WHERE { ?thing a ?type }
GROUP BY ?type
ORDER BY DESC(?count)`,
  "Talks by date": `SELECT ?date ?title ?talk
WHERE {
  ?talk talk:title ?title .
  OPTIONAL { ?talk talk:date/rdf:value ?date }
}
ORDER BY DESC(?date)`,
  "Speakers and their talks": `SELECT ?name ?title ?talk
WHERE {
  ?talk talk:title ?title ;
        talk:speaker/(talk:name|talk:lastName|rdfs:label) ?name .
}
ORDER BY ?name`,
  "Papers and how much they cite": `SELECT ?title (COUNT(?reference) AS ?references) ?paper
WHERE {
  ?paper a paper:Paper ; dcterms:title ?title .
  OPTIONAL { ?paper paper:reference ?reference }
}
GROUP BY ?paper ?title
ORDER BY DESC(?references)`,
  "Search all text": `SELECT ?text ?property ?thing
WHERE {
  ?thing ?property ?text .
  FILTER(isLiteral(?text) && CONTAINS(LCASE(STR(?text)), "bird"))
}
LIMIT 100`,
};
