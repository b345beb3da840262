import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{b as E}from"./chunk-LI7OL7P7.js";import"./chunk-BBCCYHAP.js";import{a as g,f as P}from"./chunk-22EOE5YD.js";import{a as h}from"./chunk-RIQ4M3MM.js";import{d as T}from"./chunk-XCG3HIRY.js";
import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";import{createInterface as H}from"node:readline";import{stripVTControlCharacters as b}from"node:util";var x=4e3,u=32<<20,y=200,O={PYTHONUNBUFFERED:"1",PYTHONIOENCODING:"utf-8"};function v([a,...I],L){let n=T(a,I,{cwd:L,env:O,buffer:!1,reject:!1,cleanup:!1}),r=[],l="",s=0,c=()=>{};n.stdin.on("error",()=>{}),
n.stderr.setEncoding("utf8").on("data",t=>l=(l+t).slice(-x)),n.stdout.on("data",t=>{s+=t.length,s>u&&n.kill("SIGKILL")}),H({input:n.stdout}).on("line",t=>{s>u||(t.trim()&&r.length<2&&r.push(t.trim()),
r.length>0&&c())});let d=new Promise(t=>{let i=(e,o)=>{s>u?t(`printed more than ${u>>20} MiB`):t(e===0?void 0:o?`was killed by ${o}`:`exited with status ${e}`)};n.on("exit",(e,o)=>setTimeout(i,y,e,o)),
n.then(({exitCode:e,signal:o,code:N})=>{if(e!==void 0||o)return i(e,o);t(`cannot be started (${N}). Name a program on the PATH, or an executable file by a path such as ./hash`)})}),m=(t="exited withou\
t an answer")=>new h(`${g(a)} ${t}.`),p=()=>{},f;d.then(t=>{f=m(t),p()});let w=()=>{if(r.length>1)throw $(r);return s=0,r.pop()};return{async ask(t){if(r.length>0)throw $(r);if(f)throw f;return n.stdin.
write(`${t}
`),await new Promise((i,e)=>{c=i,p=()=>e(f)}),w()},async result(){n.stdin.end();let t=await d;if(t||r.length===0)throw m(t);return w()},async stop(){n.kill("SIGKILL"),await d;let t=b(l).trim().split(/\r?\n/).
slice(-20);return l.trim()?`
Its stderr ends:
${t.map(i=>`  | ${P(i)}`).join(`
`)}`:""}}}function $(a){return new h(`it printed more than one line for a file: ${a.map(E).join(", ")}. Send all but the answers to stderr.`)}export{v as start};
