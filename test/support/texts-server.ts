import { createServer } from 'node:http';
import { connect } from 'node:net';
import { basename } from 'node:path';
import { pipeline } from 'node:stream';
import { afterAll, beforeAll } from 'vitest';

const LINES = {
  'phi0690.phi002': ['Ac veluti annoso validam cum robore quercum', 'Alpini Boreae nunc hinc nunc flatibus illinc'],
  'phi0690.phi003': ['O terque quaterque beati, quis ante ora patrum Troiae', 'scuta virum et fortia corpora volvit'],
  'tlg0012.tlg002': ['τρὶς μάκαρες Δαναοὶ καὶ τετράκις, οἳ τότʼ ὄλοντο', 'Τροίῃ ἐν εὐρείῃ χάριν Ἀτρεΐδῃσι φέροντες.'],
  'phi0917.phi001': ['Qualis frugifero quercus sublimis in agro,', 'Exuvias veteres populi sacrataque gestans'],
};

/** Shaped as Perseus's files are: a Latin name and an edition's date in the header, a summary, an apparatus. */
function teiOf(work) {
  const [first, second] = LINES[work.split('.', 2).join('.')] ?? [`Incipit ${work}`, 'et desinit'];
  return `<?xml-model href="tei-epidoc.rng"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
<titleStmt><title>Opus. Machine readable text</title><author>P. Auctor Ignotus</author></titleStmt>
<sourceDesc><biblStruct><monogr><imprint><date>1881</date></imprint></monogr></biblStruct></sourceDesc>
</fileDesc><encodingDesc><refsDecl n="CTS">
<cRefPattern n="line" replacementPattern="#xpath(/tei:TEI/tei:text/tei:body/tei:div/tei:div[@n='$1']/tei:l[@n='$2'])"/>
</refsDecl></encodingDesc></teiHeader><text xml:lang="lat"><body>
<div type="commentary"><div type="textpart" subtype="book" n="1"><list><item>Praefatur poeta.</item></list></div></div>
<div type="edition" n="urn:cts:latinLit:${work}"><div type="textpart" subtype="book" n="1">
<milestone unit="card" n="136"/><milestone ed="Magnus" n="Invocatio." unit="tale"/>
<l n="136">${first}<note place="unspecified">agro <hi>V</hi><quote><l>alibi</l></quote></note>
</l><pb n="v.1.p.342"/><milestone unit="line" ed="exclude" n="137"/>
<q><l n="137">
<milestone ed="P" unit="para"/>${second}</l></q>
</div></div></body></text></TEI>`;
}

/** Stands for Perseus on loopback. `answers` maps the start of a file's name to a function of the response. */
export function useTextsServer() {
  const mock = { address: '', requests: [], answers: {} };
  const server = createServer(({ url }, response) => {
    mock.requests.push(url);
    const work = basename(url, '.xml');
    const answer = mock.answers[work.split('.')[0]];
    if (answer) answer(response);
    else response.end(teiOf(work));
  });
  beforeAll(async () => {
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    mock.address = `http://127.0.0.1:${server.address().port}`;
  });
  afterAll(() => void server.close().closeAllConnections());
  return mock;
}

/** A proxy on loopback that leads every tunnel to `mock`. `tunnels` lists the hosts that it was asked for. */
export function useProxyTo(mock) {
  const proxy = { address: '', tunnels: [] };
  const server = createServer().on('connect', ({ url }, socket) => {
    proxy.tunnels.push(url);
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, connect(Number(new URL(mock.address).port), '127.0.0.1'), socket, () => {});
  });
  beforeAll(async () => {
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    proxy.address = `http://127.0.0.1:${server.address().port}`;
  });
  afterAll(() => void server.close());
  return proxy;
}
