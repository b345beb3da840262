import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as R,b as N}from"./chunk-FNQZTA2S.js";import{l as H,r as O,v as b}from"./chunk-X3AWQ24T.js";import{j as E,k as v,l as x,m as f}from"./chunk-T3EPH3WG.js";import{a as p,b as y}from"./chunk-D6LVVMMW.js";
import{a as s,b as k}from"./chunk-RIQ4M3MM.js";import{d as C}from"./chunk-EOWDN356.js";var u=C(R(),1);import{availableParallelism as I}from"node:os";import{fileURLToPath as q}from"node:url";import{writeFile as T}from"node:fs/promises";import{join as A}from"node:path";var j="ci --prefix . --ignore-scripts --include=optional --prefer-offline --no-audit --no-fund".split(" ");async function S(e,t=()=>{}){if(f(e))return;let o=x(e);t(`Installing ${e} ${E[e]} into ${o} (\
first use only)`),await H(o,async r=>{let a=v(e);await T(A(r,"package-lock.json"),a),await T(A(r,"package.json"),JSON.stringify(JSON.parse(a).packages[""]));let{execa:m}=await import("./chunk-PYKL3NVH.js");
await m("npm",j,{cwd:r,stdin:"ignore"})}).catch(r=>{if(!f(e))throw new s(`Could not install ${e} into ${o}. This needs npm on the PATH (in a workflow, add actions/setup-node) and access to an npm regi\
stry.
${k(r).trim()}`)})}var K={MALLOC_MMAP_THRESHOLD_:`${32<<20}`,MALLOC_TRIM_THRESHOLD_:`${128<<20}`,MALLOC_ARENA_MAX:"1"},V={GLIBC_TUNABLES:"glibc.malloc.hugetlb=1"};function G({jobs:e=I()}){if(Number.isInteger(e)&&e>=1)return e;
throw new s(`jobs must be a whole number from 1 up, not ${e}.`)}async function U(e,t){let{log:o,quiet:r}=t,a=G(t),m=new Set(["sharp",...e.flatMap(({type:n})=>O.get(n).native??[])]),d=_(n=>S(n,o)),w=_(
n=>b(n,o));await Promise.all([...m].map(d)),await Promise.all(e.map(w));let{forkOptions:h,adopt:$,end:L}=N(r),c=u.default.pool(q(new URL("./worker.js",import.meta.url)),{workerType:"process",maxWorkers:a,
forkOpts:{...h,serialization:"advanced",execArgv:["--no-liftoff"],env:{...K,...m.has("onnxruntime-node")&&V,...h.env}},onCreateWorker(){queueMicrotask(()=>{for(let{worker:n}of c.workers)$(n)})}}),g=!1;
return{jobs:a,async run(n,i){let M="hashers"in i?{...i,hashers:await Promise.all(i.hashers.map(w))}:i,P=async()=>{if(g)throw new s("The workers have been closed.");return c.exec(n,[M])};try{return await P().
catch(async l=>{if(l.name!=="NotInstalled")throw l;return await d(l.message),P()})}catch(l){throw D(l,i.name)}},async close(){g=!0;let n=c.terminate(!0);L(),await n}}}function _(e){let t=new Map;return o=>t.
get(o)??t.set(o,e(o)).get(o)}function D(e,t){if(e.name==="HashproofError")return Object.assign(new s(e.message),{hasher:e.hasher});if(!(e instanceof u.default.TerminateError))return e;let o=/signalCode: `(SIG\w+)`/.
exec(e.message)?.[1]??/exitCode: `(\d+)`/.exec(e.message)?.[1];return new s(`A worker process died (${o??e.message}) on ${p(t)}. If memory ran out, use fewer jobs.`)}async function se(e,t,o){let r=await U(
e,t);try{return await o(r)}finally{await r.close()}}function pe(e){let t=e.toSorted((r,a)=>r.name<a.name?-1:1).map(({name:r,reason:a})=>`  ${p(r)}: ${a}`),o=[...new Set(t)];return new s([`Cannot read ${y(o.length,"image")}:`,...o].join(`
`))}export{S as a,G as b,U as c,se as d,pe as e};
