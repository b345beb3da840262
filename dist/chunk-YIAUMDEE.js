import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{b as C,e as N}from"./chunk-NRQP6YRH.js";import{D as b,q as x,x as H}from"./chunk-J3UBDYBX.js";import{k as v,l as E,m as O,n as f}from"./chunk-ENAASDAD.js";import{a as c,b as y}from"./chunk-PTRDDGIT.js";
import{a as s,b as k}from"./chunk-WCDVIEFT.js";import{d as R}from"./chunk-EOWDN356.js";var u=R(C(),1);import{availableParallelism as I}from"node:os";import{fileURLToPath as q}from"node:url";import{writeFile as T}from"node:fs/promises";import{join as $}from"node:path";var j="ci --prefix . --ignore-scripts --include=optional --prefer-offline --no-audit --no-fund".split(" ");async function A(e,t=()=>{}){if(f(e))return;let o=O(e);t(`Installing ${e} ${v[e]} into ${o} (\
first use only)`),await x(o,async r=>{let a=E(e);await T($(r,"package-lock.json"),a),await T($(r,"package.json"),JSON.stringify(JSON.parse(a).packages[""]));let{execa:m}=await import("./chunk-PYKL3NVH.js");
await m("npm",j,{cwd:r,stdin:"ignore"})}).catch(r=>{if(!f(e))throw new s(`Could not install ${e} into ${o}. This needs npm on the PATH (in a workflow, add actions/setup-node) and access to an npm regi\
stry.
${k(r).trim()}`)})}var V={MALLOC_MMAP_THRESHOLD_:`${32<<20}`,MALLOC_TRIM_THRESHOLD_:`${128<<20}`,MALLOC_ARENA_MAX:"1"},K=["--no-liftoff",...process.versions.node.startsWith("20.")?["--interrupt-budget=2000000"]:[]];function F({
jobs:e=I()}){if(Number.isInteger(e)&&e>=1)return e;throw new s(`jobs must be a whole number from 1 up, not ${e}.`)}async function D(e,t){let{log:o,quiet:r}=t,a=F(t),m=new Set(["sharp",...e.flatMap(({type:n})=>H.
get(n).native??[])]),d=M(n=>A(n,o)),w=M(n=>b(n,o));await Promise.all([...m].map(d)),await Promise.all(e.map(w));let{forkOptions:h,adopt:S,end:_}=N(r),l=u.default.pool(q(new URL("./worker.js",import.meta.
url)),{workerType:"process",maxWorkers:a,forkOpts:{...h,serialization:"advanced",execArgv:K,env:{...V,...h.env}},onCreateWorker(){queueMicrotask(()=>{for(let{worker:n}of l.workers)S(n)})}}),g=!1;return{
jobs:a,async run(n,i){let L="hashers"in i?{...i,hashers:await Promise.all(i.hashers.map(w))}:i,P=async()=>{if(g)throw new s("The workers have been closed.");return l.exec(n,[L])};try{return await P().
catch(async p=>{if(p.name!=="NotInstalled")throw p;return await d(p.message),P()})}catch(p){throw W(p,i.name)}},async close(){g=!0;let n=l.terminate(!0);_(),await n}}}function M(e){let t=new Map;return o=>t.
get(o)??t.set(o,e(o)).get(o)}function W(e,t){if(e.name==="HashproofError")return Object.assign(new s(e.message),{hasher:e.hasher});if(!(e instanceof u.default.TerminateError))return e;let o=/signalCode: `(SIG\w+)`/.
exec(e.message)?.[1]??/exitCode: `(\d+)`/.exec(e.message)?.[1];return new s(`A worker process died (${o??e.message}) on ${c(t)}. If memory ran out, use fewer jobs.`)}async function se(e,t,o){let r=await D(
e,t);try{return await o(r)}finally{await r.close()}}function me(e){let t=e.toSorted((r,a)=>r.name<a.name?-1:1).map(({name:r,reason:a})=>`  ${c(r)}: ${a}`),o=[...new Set(t)];return new s([`Cannot read ${y(o.length,"image")}:`,...o].join(`
`))}export{A as a,F as b,D as c,se as d,me as e};
