// What each paper prints. All of it is invented, and the truth is model-labelled. No model is trained on these papers.
//
// An author is "given | family". `affiliations` has a list for each author. A subheading is indented by two spaces.
// A reference is "family names | year | title".
export const TRUTH = {
  "writer-manuscript": {
    title: "Written Down and Left at Home: Does Making a Shopping List Help People Who Forget to Bring It?",
    authors: ["Marguerite A. | Oyelaran", "Tobias | Wrenfield", "Hye-jin | Maeng"],
    affiliations: [
      ["Department of Psychology, Alder Falls State University"],
      ["School of Business, Quillon College"],
      ["Department of Psychology, Alder Falls State University"],
    ],
    abstract:
      "Shoppers often write a list and then leave it on the kitchen table. We asked whether the writing helps anyway. In a field experiment, 184 adults planned a weekly shop on paper or aloud, and half of the writers then had their list taken away. Writers who expected to keep the list bought fewer of the planned items than people who had never written one. The cost disappeared when they were warned beforehand. A list seems to replace a memory rather than to strengthen it.",
    headings: ["Method", "  Participants", "  Procedure", "Results", "Discussion"],
    references: [
      "Abernathy, Voskuijlen | 2016 | Saving a file and losing its contents",
      "Delacroix-Hume, Banerji, Olowe | 2020 | Reminders in the wild: A diary study of forgotten errands",
      "Maeng | 2019 | Trust in external memory",
      "Quist | 2011 | The outsourced mind",
      "Thistlewood | 2014 | Effort follows expectation",
    ],
  },
  "writer-proceedings": {
    title: "CRUSHED ROOF TILES AS A BASE COURSE FOR LOW-VOLUME ROADS",
    authors: ["Dragomir | Velković", "Anjali R. | Kothandaraman"],
    affiliations: [
      ["Faculty of Civil Engineering, University of Port Selwick"],
      ["Materials Laboratory, Brackwater Highways Ltd"],
    ],
    abstract:
      "Demolition in rural districts leaves large heaps of clay tiles, while gravel for roads is hauled from far away. We blended crushed tiles with local gravel and built three trial sections on a farm road. After two winters, a blend with 30% tiles had rutted no more than the control, and had cost a fifth less to build.",
    headings: ["INTRODUCTION", "MATERIALS AND TRIAL SECTIONS", "  Blends", "  Construction", "RESULTS", "CONCLUSIONS"],
    references: [
      "Penhallow | 2012 | Haulage and the cost of minor roads",
      "Ibarguen, Stoll | 2009 | Masonry waste in unbound layers",
      "Lindqvist-Rao | 2005 | Recycled Aggregates in Practice",
      "Velković, Mbeki-Shaw, Orr | 2014 | Quick stiffness tests for small sites",
      "Osterhagen | 2016 | Frost resistance of reclaimed clay products",
    ],
  },
  "groff-report": {
    title: "Rotating Logs Without Losing Lines",
    authors: ["Howard P. | Ellingboe", "Ruth | Nakashima"],
    affiliations: [
      ["Computing Research Center, Tamarack Laboratories, Millbrook, New Jersey 07000"],
      ["Computing Research Center, Tamarack Laboratories, Millbrook, New Jersey 07000"],
    ],
    abstract:
      "A program that renames a log file while another is writing it will sooner or later lose a line. We describe spool, a small file server that presents one endless file to writers and a series of dated files to readers. It has run on forty machines for a year, and needs no change to the programs that use it.",
    headings: [
      "Introduction",
      "Design",
      "  Naming",
      "  Recovery from crashes",
      "Performance",
      "Conclusions",
      "Acknowledgements",
    ],
    references: [
      "Gantry | 1988 | Housekeeping for Time-Sharing Systems",
      "Szabo, Threlkeld | 1992 | Little file servers",
      "Achterberg | 1997 | An append-only store that survives power failure",
      "Ferrante, Adeyinka, Pruitt | 2001 | The cost of crossing the kernel twice",
    ],
  },
  "groff-columns": {
    title: "Air Pressure and the Rate of a Tower Clock",
    authors: ["Fiona | MacAllister", "J.-P. | Rousselot"],
    affiliations: [
      ["Department of Physics, University of Northmoor, Scotland"],
      ["Observatoire de Valcreuse, Valcreuse, France"],
    ],
    abstract:
      "We timed the pendulum of a church clock against a radio signal for fourteen months. Two thirds of the variation in its daily rate follows the barometer, and most of the rest follows the wind. A small aneroid fixed to the rod reduced the weekly error from nine seconds to two.",
    headings: ["Introduction", "Apparatus", "Observations", "  The barometric coefficient", "  Gales", "A compensator"],
    references: [
      "Harkaway | 1961 | Precision Pendulums",
      "Okonedo, Birtwistle | 1989 | A portable recorder for turret clocks",
      "Rousselot | 1993 | Added mass of cylindrical bobs",
      "Tregarthen | 1978 | The movement of bell towers",
    ],
  },
  "chromium-journal": {
    title:
      "Text reminders sent the evening before and missed dental visits in children: a randomised trial in four clinics",
    authors: ["Nomvula | Dlamini-Reyes", "Patrick | O’Halloran", "Wen | Qiao", "Ilse | van den Broecke"],
    affiliations: [
      ["School of Dentistry, Kingsmere University, Kingsmere, Australia"],
      [
        "School of Dentistry, Kingsmere University, Kingsmere, Australia",
        "Public Health Unit, Warrandale District Hospital, Warrandale, Australia",
      ],
      ["Public Health Unit, Warrandale District Hospital, Warrandale, Australia"],
      ["School of Dentistry, Kingsmere University, Kingsmere, Australia"],
    ],
    abstract:
      "Background: One in five children’s appointments at public dental clinics is missed. Methods: We randomly assigned 1,206 appointments to a text message sent either three days before or on the evening before the visit. Results: Families missed 19% of visits after the early message and 13% after the late one. Conclusions: Moving the reminder costs nothing and frees about one chair-hour a day.",
    headings: ["Background", "Methods", "  Setting and participants", "  Outcomes", "Results", "Discussion"],
    references: [
      "Farrowby, Nguyen-Tull, Assad | 2017 | Mobile reminders in outpatient care: a systematic review",
      "Castellanos, Brightwater | 2019 | Attendance at school dental services after text messaging",
      "Dlamini-Reyes, Qiao | 2020 | Why parents miss appointments: an interview study",
      "Ulverston | 2015 | Small trials in clinics",
    ],
  },
  "chromium-spanish": {
    title: "Los pozos de nieve de la sierra de Albarrán: arriendo y consumo en el siglo XVIII",
    authors: ["María Inés | Carrascal Ordóñez", "Íñigo | de la Peña Urrutia"],
    affiliations: [["Universidad de Valdeolmo"], ["Archivo Histórico de Torrelamata"]],
    abstract:
      "A partir de sesenta contratos conservados en el archivo municipal, se estudia cómo el concejo de Torrelamata arrendaba sus pozos de nieve. El precio dependía menos del rigor del invierno que del estado de los caminos, y el negocio quedó pronto en manos de tres familias de arrieros.",
    headings: ["Introducción", "El arriendo de los pozos", "Caminos y precios", "Conclusiones"],
    references: [
      "Berrocal | 1994 | El frío como mercancía",
      "Carrascal Ordóñez | 2015 | Carboneros y arrieros en la sierra de Albarrán",
      "Escalante, Roig | 2008 | Las obligaciones de la nieve en el Levante interior",
      "Zubiaurre | 2002 | Trabajo de invierno",
    ],
  },
};
