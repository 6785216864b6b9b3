/** Common given names of many countries, without those that are mostly ordinary words. */
export const GIVEN_NAMES: string = `aaron adam adrian ahmed aisha akira alan albert alberto alejandro alessandro alex
alexander alexandra alexei alfred ali alice alison allan allen amanda amir amit amy ana anders andre andrea andreas
andrei andrew andrzej andy angela anil anita ann anna anne anthony antoine antonio arjun arnold arthur ashok barbara
barry beatriz ben benjamin bernard bernhard beth betty bill bob boris brad brenda brian bruce bruno bryan camille carl
carla carlo carlos carmen carol caroline carolyn catherine cathy charles charlie charlotte chen chiara chris christian
christina christine christoph christopher chuck cindy claire clara claude claudia colin craig cristina cynthia dale dan
dana daniel daniela dave david dean deborah deepak denis dennis derek diana diane dick diego dieter dirk dmitri don
donald donna doug douglas ed eduardo edward elaine elena eli elisa elizabeth ellen emily emma enrique eric erica erik
ernst esther eugene eva fatima federico felix fernando fiona florian francesca francesco francis francisco françois
frank franz fred frederic frederick gabriel gail gary gene geoff geoffrey georg george gerald gerard gerhard gilles
giovanni giulia giuseppe glenn gordon graham greg gregory guillaume guy hannah hans harold harry hassan heather heinz
helen helmut henri henrik henry herb herbert hiroshi howard hugh hugo ian ibrahim igor ilya ingrid irene irina isaac
isabel isabelle ivan jack jacob jacques jaime james jan jane janet jason javier jay jean jeff jeffrey jennifer jenny
jens jeremy jerome jerry jessica jill jim jing joan joanna joão joe joel johan johannes john jon jonas jonathan jorge
jose josé josef joseph josh joshua joyce juan judith judy julia julian julie julien jun jürgen justin karen karl kate
katherine kathleen kathryn kathy katie keith ken kenji kenneth kevin kim klaus kurt larry lars laura lauren laurent
lawrence lee lei leo leon leonard leslie linda lisa lorenzo louis louise luc luca lucas lucy luis lukas luke lynn manuel
manuela marc marcel marco marcus margaret maria maría marie marilyn mario mark markus marta martha martin mary massimo
matt matteo matthew matthias maurice max mehmet melissa michael michel michele michelle miguel mike mikhail ming miriam
mohamed mohammad monica muhammad nancy natalia natalie nathan neil nicholas nick nicola nicolas nicole nils nina norman
olga oliver olivia olivier omar oscar pablo pamela paolo pascal pat patricia patrick paul paula pavel pedro pete peter
phil philip philippe phillip pierre pieter piotr pradeep priya rachel rafael rahul raj rajeev rajesh ralf ralph ramesh
randy raul ravi ray raymond rebecca ricardo rich richard rick rita rob robert roberto robin rodney roger roland ron
ronald rosa ross roy russell ruth ryan sally sam samuel sandra sanjay sara sarah satoshi scott sean sebastian sergei
sergey sergio seth sharon silvia simon simone sofia sophie stan stanley stefan stefano stephan stephanie stephen steve
steven stuart sue sunil suresh susan suzanne sven takashi takeo tanya ted teresa terry theodore thierry thomas tim
timothy tobias todd tom tomas tony ulrich ursula uwe valerie vera victor victoria vijay vincent virginia vladimir walter
warren wayne wei wendy werner william wolfgang xavier xin yan yang yi ying yoav yuki yuri yves`;
