#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as X,b as Z,c as tt}from"./chunk-5R7Z67OB.js";import{c as $,f as H,i as S}from"./chunk-WVZM2F5N.js";import{a as A,b as _,d as bt}from"./chunk-EOWDN356.js";var y=_(k=>{var w=class extends Error{constructor(t,e,i){super(i),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name,this.code=e,this.exitCode=t,this.nestedError=void 0}},V=class extends w{constructor(t){
super(1,"commander.invalidArgument",t),Error.captureStackTrace(this,this.constructor),this.name=this.constructor.name}};k.CommanderError=w;k.InvalidArgumentError=V});var x=_(P=>{var{InvalidArgumentError:At}=y(),T=class{constructor(t,e){switch(this.description=e||"",this.variadic=!1,this.parseArg=void 0,this.defaultValue=void 0,this.defaultValueDescription=void 0,this.
argChoices=void 0,t[0]){case"<":this.required=!0,this._name=t.slice(1,-1);break;case"[":this.required=!1,this._name=t.slice(1,-1);break;default:this.required=!0,this._name=t;break}this._name.endsWith(
"...")&&(this.variadic=!0,this._name=this._name.slice(0,-3))}name(){return this._name}_collectValue(t,e){return e===this.defaultValue||!Array.isArray(e)?[t]:(e.push(t),e)}default(t,e){return this.defaultValue=
t,this.defaultValueDescription=e,this}argParser(t){return this.parseArg=t,this}choices(t){return this.argChoices=t.slice(),this.parseArg=(e,i)=>{if(!this.argChoices.includes(e))throw new At(`Allowed c\
hoices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(e,i):e},this}argRequired(){return this.required=!0,this}argOptional(){return this.required=!1,this}};function yt(a){
let t=a.name()+(a.variadic===!0?"...":"");return a.required?"<"+t+">":"["+t+"]"}P.Argument=T;P.humanReadableArgName=yt});var F=_(W=>{var{humanReadableArgName:wt}=x(),D=class{constructor(){this.helpWidth=void 0,this.minWidthToWrap=40,this.sortSubcommands=!1,this.sortOptions=!1,this.showGlobalOptions=!1}prepareContext(t){
this.helpWidth=this.helpWidth??t.helpWidth??80}visibleCommands(t){let e=t.commands.filter(s=>!s._hidden),i=t._getHelpCommand();return i&&!i._hidden&&e.push(i),this.sortSubcommands&&e.sort((s,n)=>s.name().
localeCompare(n.name())),e}compareOptions(t,e){let i=s=>s.short?s.short.replace(/^-/,""):s.long.replace(/^--/,"");return i(t).localeCompare(i(e))}visibleOptions(t){let e=t.options.filter(s=>!s.hidden),
i=t._getHelpOption();if(i&&!i.hidden){let s=i.short&&t._findOption(i.short),n=i.long&&t._findOption(i.long);!s&&!n?e.push(i):i.long&&!n?e.push(t.createOption(i.long,i.description)):i.short&&!s&&e.push(
t.createOption(i.short,i.description))}return this.sortOptions&&e.sort(this.compareOptions),e}visibleGlobalOptions(t){if(!this.showGlobalOptions)return[];let e=[];for(let i=t.parent;i;i=i.parent){let s=i.
options.filter(n=>!n.hidden);e.push(...s)}return this.sortOptions&&e.sort(this.compareOptions),e}visibleArguments(t){return t._argsDescription&&t.registeredArguments.forEach(e=>{e.description=e.description||
t._argsDescription[e.name()]||""}),t.registeredArguments.find(e=>e.description)?t.registeredArguments:[]}subcommandTerm(t){let e=t.registeredArguments.map(i=>wt(i)).join(" ");return t._name+(t._aliases[0]?
"|"+t._aliases[0]:"")+(t.options.length?" [options]":"")+(e?" "+e:"")}optionTerm(t){return t.flags}argumentTerm(t){return t.name()}longestSubcommandTermLength(t,e){return e.visibleCommands(t).reduce((i,s)=>Math.
max(i,this.displayWidth(e.styleSubcommandTerm(e.subcommandTerm(s)))),0)}longestOptionTermLength(t,e){return e.visibleOptions(t).reduce((i,s)=>Math.max(i,this.displayWidth(e.styleOptionTerm(e.optionTerm(
s)))),0)}longestGlobalOptionTermLength(t,e){return e.visibleGlobalOptions(t).reduce((i,s)=>Math.max(i,this.displayWidth(e.styleOptionTerm(e.optionTerm(s)))),0)}longestArgumentTermLength(t,e){return e.
visibleArguments(t).reduce((i,s)=>Math.max(i,this.displayWidth(e.styleArgumentTerm(e.argumentTerm(s)))),0)}commandUsage(t){let e=t._name;t._aliases[0]&&(e=e+"|"+t._aliases[0]);let i="";for(let s=t.parent;s;s=
s.parent)i=s.name()+" "+i;return i+e+" "+t.usage()}commandDescription(t){return t.description()}subcommandDescription(t){return t.summary()||t.description()}optionDescription(t){let e=[];if(t.argChoices&&
e.push(`choices: ${t.argChoices.map(i=>JSON.stringify(i)).join(", ")}`),t.defaultValue!==void 0&&(t.required||t.optional||t.isBoolean()&&typeof t.defaultValue=="boolean")&&e.push(`default: ${t.defaultValueDescription||
JSON.stringify(t.defaultValue)}`),t.presetArg!==void 0&&t.optional&&e.push(`preset: ${JSON.stringify(t.presetArg)}`),t.envVar!==void 0&&e.push(`env: ${t.envVar}`),e.length>0){let i=`(${e.join(", ")})`;
return t.description?`${t.description} ${i}`:i}return t.description}argumentDescription(t){let e=[];if(t.argChoices&&e.push(`choices: ${t.argChoices.map(i=>JSON.stringify(i)).join(", ")}`),t.defaultValue!==
void 0&&e.push(`default: ${t.defaultValueDescription||JSON.stringify(t.defaultValue)}`),e.length>0){let i=`(${e.join(", ")})`;return t.description?`${t.description} ${i}`:i}return t.description}formatItemList(t,e,i){
return e.length===0?[]:[i.styleTitle(t),...e,""]}groupItems(t,e,i){let s=new Map;return t.forEach(n=>{let r=i(n);s.has(r)||s.set(r,[])}),e.forEach(n=>{let r=i(n);s.has(r)||s.set(r,[]),s.get(r).push(n)}),
s}formatHelp(t,e){let i=e.padWidth(t,e),s=e.helpWidth??80;function n(u,p){return e.formatItem(u,i,p,e)}let r=[`${e.styleTitle("Usage:")} ${e.styleUsage(e.commandUsage(t))}`,""],o=e.commandDescription(
t);o.length>0&&(r=r.concat([e.boxWrap(e.styleCommandDescription(o),s),""]));let l=e.visibleArguments(t).map(u=>n(e.styleArgumentTerm(e.argumentTerm(u)),e.styleArgumentDescription(e.argumentDescription(
u))));if(r=r.concat(this.formatItemList("Arguments:",l,e)),this.groupItems(t.options,e.visibleOptions(t),u=>u.helpGroupHeading??"Options:").forEach((u,p)=>{let O=u.map(g=>n(e.styleOptionTerm(e.optionTerm(
g)),e.styleOptionDescription(e.optionDescription(g))));r=r.concat(this.formatItemList(p,O,e))}),e.showGlobalOptions){let u=e.visibleGlobalOptions(t).map(p=>n(e.styleOptionTerm(e.optionTerm(p)),e.styleOptionDescription(
e.optionDescription(p))));r=r.concat(this.formatItemList("Global Options:",u,e))}return this.groupItems(t.commands,e.visibleCommands(t),u=>u.helpGroup()||"Commands:").forEach((u,p)=>{let O=u.map(g=>n(
e.styleSubcommandTerm(e.subcommandTerm(g)),e.styleSubcommandDescription(e.subcommandDescription(g))));r=r.concat(this.formatItemList(p,O,e))}),r.join(`
`)}displayWidth(t){return et(t).length}styleTitle(t){return t}styleUsage(t){return t.split(" ").map(e=>e==="[options]"?this.styleOptionText(e):e==="[command]"?this.styleSubcommandText(e):e[0]==="["||e[0]===
"<"?this.styleArgumentText(e):this.styleCommandText(e)).join(" ")}styleCommandDescription(t){return this.styleDescriptionText(t)}styleOptionDescription(t){return this.styleDescriptionText(t)}styleSubcommandDescription(t){
return this.styleDescriptionText(t)}styleArgumentDescription(t){return this.styleDescriptionText(t)}styleDescriptionText(t){return t}styleOptionTerm(t){return this.styleOptionText(t)}styleSubcommandTerm(t){
return t.split(" ").map(e=>e==="[options]"?this.styleOptionText(e):e[0]==="["||e[0]==="<"?this.styleArgumentText(e):this.styleSubcommandText(e)).join(" ")}styleArgumentTerm(t){return this.styleArgumentText(
t)}styleOptionText(t){return t}styleArgumentText(t){return t}styleSubcommandText(t){return t}styleCommandText(t){return t}padWidth(t,e){return Math.max(e.longestOptionTermLength(t,e),e.longestGlobalOptionTermLength(
t,e),e.longestSubcommandTermLength(t,e),e.longestArgumentTermLength(t,e))}preformatted(t){return/\n[^\S\r\n]/.test(t)}formatItem(t,e,i,s){let r=" ".repeat(2);if(!i)return r+t;let o=t.padEnd(e+t.length-
s.displayWidth(t)),l=2,h=(this.helpWidth??80)-e-l-2,u;return h<this.minWidthToWrap||s.preformatted(i)?u=i:u=s.boxWrap(i,h).replace(/\n/g,`
`+" ".repeat(e+l)),r+o+" ".repeat(l)+u.replace(/\n/g,`
${r}`)}boxWrap(t,e){if(e<this.minWidthToWrap)return t;let i=t.split(/\r\n|\n/),s=/[\s]*[^\s]+/g,n=[];return i.forEach(r=>{let o=r.match(s);if(o===null){n.push("");return}let l=[o.shift()],c=this.displayWidth(
l[0]);o.forEach(h=>{let u=this.displayWidth(h);if(c+u<=e){l.push(h),c+=u;return}n.push(l.join(""));let p=h.trimStart();l=[p],c=this.displayWidth(p)}),n.push(l.join(""))}),n.join(`
`)}};function et(a){let t=/\x1b\[\d*(;\d*)*m/g;return a.replace(t,"")}W.Help=D;W.stripColor=et});var N=_(j=>{var{InvalidArgumentError:xt}=y(),G=class{constructor(t,e){this.flags=t,this.description=e||"",this.required=t.includes("<"),this.optional=t.includes("["),this.variadic=/\w\.\.\.[>\]]$/.test(
t),this.mandatory=!1;let i=Et(t);this.short=i.shortFlag,this.long=i.longFlag,this.negate=!1,this.long&&(this.negate=this.long.startsWith("--no-")),this.defaultValue=void 0,this.defaultValueDescription=
void 0,this.presetArg=void 0,this.envVar=void 0,this.parseArg=void 0,this.hidden=!1,this.argChoices=void 0,this.conflictsWith=[],this.implied=void 0,this.helpGroupHeading=void 0}default(t,e){return this.
defaultValue=t,this.defaultValueDescription=e,this}preset(t){return this.presetArg=t,this}conflicts(t){return this.conflictsWith=this.conflictsWith.concat(t),this}implies(t){let e=t;return typeof t=="\
string"&&(e={[t]:!0}),this.implied=Object.assign(this.implied||{},e),this}env(t){return this.envVar=t,this}argParser(t){return this.parseArg=t,this}makeOptionMandatory(t=!0){return this.mandatory=!!t,
this}hideHelp(t=!0){return this.hidden=!!t,this}_collectValue(t,e){return e===this.defaultValue||!Array.isArray(e)?[t]:(e.push(t),e)}choices(t){return this.argChoices=t.slice(),this.parseArg=(e,i)=>{if(!this.
argChoices.includes(e))throw new xt(`Allowed choices are ${this.argChoices.join(", ")}.`);return this.variadic?this._collectValue(e,i):e},this}name(){return this.long?this.long.replace(/^--/,""):this.
short.replace(/^-/,"")}attributeName(){return this.negate?it(this.name().replace(/^no-/,"")):it(this.name())}helpGroup(t){return this.helpGroupHeading=t,this}is(t){return this.short===t||this.long===t}isBoolean(){
return!this.required&&!this.optional&&!this.negate}},I=class{constructor(t){this.positiveOptions=new Map,this.negativeOptions=new Map,this.dualOptions=new Set,t.forEach(e=>{e.negate?this.negativeOptions.
set(e.attributeName(),e):this.positiveOptions.set(e.attributeName(),e)}),this.negativeOptions.forEach((e,i)=>{this.positiveOptions.has(i)&&this.dualOptions.add(i)})}valueFromOption(t,e){let i=e.attributeName();
if(!this.dualOptions.has(i))return!0;let s=this.negativeOptions.get(i).presetArg,n=s!==void 0?s:!1;return e.negate===(n===t)}};function it(a){return a.split("-").reduce((t,e)=>t+e[0].toUpperCase()+e.slice(
1))}function Et(a){let t,e,i=/^-[^-]$/,s=/^--[^-]/,n=a.split(/[ |,]+/).concat("guard");if(i.test(n[0])&&(t=n.shift()),s.test(n[0])&&(e=n.shift()),!t&&i.test(n[0])&&(t=n.shift()),!t&&s.test(n[0])&&(t=e,
e=n.shift()),n[0].startsWith("-")){let r=n[0],o=`option creation failed due to '${r}' in option flags '${a}'`;throw/^-[^-][^-]/.test(r)?new Error(`${o}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`):i.test(r)?new Error(`${o}
- too many short flags`):s.test(r)?new Error(`${o}
- too many long flags`):new Error(`${o}
- unrecognised flag format`)}if(t===void 0&&e===void 0)throw new Error(`option creation failed due to no flags found in '${a}'.`);return{shortFlag:t,longFlag:e}}j.Option=G;j.DualOptions=I});var nt=_(st=>{function vt(a,t){if(Math.abs(a.length-t.length)>3)return Math.max(a.length,t.length);let e=[];for(let i=0;i<=a.length;i++)e[i]=[i];for(let i=0;i<=t.length;i++)e[0][i]=i;for(let i=1;i<=t.
length;i++)for(let s=1;s<=a.length;s++){let n=1;a[s-1]===t[i-1]?n=0:n=1,e[s][i]=Math.min(e[s-1][i]+1,e[s][i-1]+1,e[s-1][i-1]+n),s>1&&i>1&&a[s-1]===t[i-2]&&a[s-2]===t[i-1]&&(e[s][i]=Math.min(e[s][i],e[s-
2][i-2]+1))}return e[a.length][t.length]}function $t(a,t){if(!t||t.length===0)return"";t=Array.from(new Set(t));let e=a.startsWith("--");e&&(a=a.slice(2),t=t.map(r=>r.slice(2)));let i=[],s=3,n=.4;return t.
forEach(r=>{if(r.length<=1)return;let o=vt(a,r),l=Math.max(a.length,r.length);(l-o)/l>n&&(o<s?(s=o,i=[r]):o===s&&i.push(r))}),i.sort((r,o)=>r.localeCompare(o)),e&&(i=i.map(r=>`--${r}`)),i.length>1?`
(Did you mean one of ${i.join(", ")}?)`:i.length===1?`
(Did you mean ${i[0]}?)`:""}st.suggestSimilar=$t});var ht=_(U=>{var Ht=A("node:events").EventEmitter,q=A("node:child_process"),f=A("node:path"),E=A("node:fs"),m=A("node:process"),{Argument:St,humanReadableArgName:Vt}=x(),{CommanderError:M}=y(),{Help:kt,
stripColor:Tt}=F(),{Option:rt,DualOptions:Pt}=N(),{suggestSimilar:ot}=nt(),L=class a extends Ht{constructor(t){super(),this.commands=[],this.options=[],this.parent=null,this._allowUnknownOption=!1,this.
_allowExcessArguments=!1,this.registeredArguments=[],this._args=this.registeredArguments,this.args=[],this.rawArgs=[],this.processedArgs=[],this._scriptPath=null,this._name=t||"",this._optionValues={},
this._optionValueSources={},this._storeOptionsAsProperties=!1,this._actionHandler=null,this._executableHandler=!1,this._executableFile=null,this._executableDir=null,this._defaultCommandName=null,this.
_exitCallback=null,this._aliases=[],this._combineFlagAndOptionalValue=!0,this._description="",this._summary="",this._argsDescription=void 0,this._enablePositionalOptions=!1,this._passThroughOptions=!1,
this._lifeCycleHooks={},this._showHelpAfterError=!1,this._showSuggestionAfterError=!0,this._savedState=null,this._outputConfiguration={writeOut:e=>m.stdout.write(e),writeErr:e=>m.stderr.write(e),outputError:(e,i)=>i(
e),getOutHelpWidth:()=>m.stdout.isTTY?m.stdout.columns:void 0,getErrHelpWidth:()=>m.stderr.isTTY?m.stderr.columns:void 0,getOutHasColors:()=>R()??(m.stdout.isTTY&&m.stdout.hasColors?.()),getErrHasColors:()=>R()??
(m.stderr.isTTY&&m.stderr.hasColors?.()),stripColor:e=>Tt(e)},this._hidden=!1,this._helpOption=void 0,this._addImplicitHelpCommand=void 0,this._helpCommand=void 0,this._helpConfiguration={},this._helpGroupHeading=
void 0,this._defaultCommandGroup=void 0,this._defaultOptionGroup=void 0}copyInheritedSettings(t){return this._outputConfiguration=t._outputConfiguration,this._helpOption=t._helpOption,this._helpCommand=
t._helpCommand,this._helpConfiguration=t._helpConfiguration,this._exitCallback=t._exitCallback,this._storeOptionsAsProperties=t._storeOptionsAsProperties,this._combineFlagAndOptionalValue=t._combineFlagAndOptionalValue,
this._allowExcessArguments=t._allowExcessArguments,this._enablePositionalOptions=t._enablePositionalOptions,this._showHelpAfterError=t._showHelpAfterError,this._showSuggestionAfterError=t._showSuggestionAfterError,
this}_getCommandAndAncestors(){let t=[];for(let e=this;e;e=e.parent)t.push(e);return t}command(t,e,i){let s=e,n=i;typeof s=="object"&&s!==null&&(n=s,s=null),n=n||{};let[,r,o]=t.match(/([^ ]+) *(.*)/),
l=this.createCommand(r);return s&&(l.description(s),l._executableHandler=!0),n.isDefault&&(this._defaultCommandName=l._name),l._hidden=!!(n.noHelp||n.hidden),l._executableFile=n.executableFile||null,o&&
l.arguments(o),this._registerCommand(l),l.parent=this,l.copyInheritedSettings(this),s?this:l}createCommand(t){return new a(t)}createHelp(){return Object.assign(new kt,this.configureHelp())}configureHelp(t){
return t===void 0?this._helpConfiguration:(this._helpConfiguration=t,this)}configureOutput(t){return t===void 0?this._outputConfiguration:(this._outputConfiguration={...this._outputConfiguration,...t},
this)}showHelpAfterError(t=!0){return typeof t!="string"&&(t=!!t),this._showHelpAfterError=t,this}showSuggestionAfterError(t=!0){return this._showSuggestionAfterError=!!t,this}addCommand(t,e){if(!t._name)
throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);return e=e||{},e.isDefault&&(this._defaultCommandName=t._name),(e.noHelp||e.hidden)&&(t._hidden=!0),this._registerCommand(t),t.parent=this,
t._checkForBrokenPassThrough(),this}createArgument(t,e){return new St(t,e)}argument(t,e,i,s){let n=this.createArgument(t,e);return typeof i=="function"?n.default(s).argParser(i):n.default(i),this.addArgument(
n),this}arguments(t){return t.trim().split(/ +/).forEach(e=>{this.argument(e)}),this}addArgument(t){let e=this.registeredArguments.slice(-1)[0];if(e?.variadic)throw new Error(`only the last argument c\
an be variadic '${e.name()}'`);if(t.required&&t.defaultValue!==void 0&&t.parseArg===void 0)throw new Error(`a default value for a required argument is never used: '${t.name()}'`);return this.registeredArguments.
push(t),this}helpCommand(t,e){if(typeof t=="boolean")return this._addImplicitHelpCommand=t,t&&this._defaultCommandGroup&&this._initCommandGroup(this._getHelpCommand()),this;let i=t??"help [command]",[
,s,n]=i.match(/([^ ]+) *(.*)/),r=e??"display help for command",o=this.createCommand(s);return o.helpOption(!1),n&&o.arguments(n),r&&o.description(r),this._addImplicitHelpCommand=!0,this._helpCommand=o,
(t||e)&&this._initCommandGroup(o),this}addHelpCommand(t,e){return typeof t!="object"?(this.helpCommand(t,e),this):(this._addImplicitHelpCommand=!0,this._helpCommand=t,this._initCommandGroup(t),this)}_getHelpCommand(){
return this._addImplicitHelpCommand??(this.commands.length&&!this._actionHandler&&!this._findCommand("help"))?(this._helpCommand===void 0&&this.helpCommand(void 0,void 0),this._helpCommand):null}hook(t,e){
let i=["preSubcommand","preAction","postAction"];if(!i.includes(t))throw new Error(`Unexpected value for event passed to hook : '${t}'.
Expecting one of '${i.join("', '")}'`);return this._lifeCycleHooks[t]?this._lifeCycleHooks[t].push(e):this._lifeCycleHooks[t]=[e],this}exitOverride(t){return t?this._exitCallback=t:this._exitCallback=
e=>{if(e.code!=="commander.executeSubCommandAsync")throw e},this}_exit(t,e,i){this._exitCallback&&this._exitCallback(new M(t,e,i)),m.exit(t)}action(t){let e=i=>{let s=this.registeredArguments.length,n=i.
slice(0,s);return this._storeOptionsAsProperties?n[s]=this:n[s]=this.opts(),n.push(this),t.apply(this,n)};return this._actionHandler=e,this}createOption(t,e){return new rt(t,e)}_callParseArg(t,e,i,s){
try{return t.parseArg(e,i)}catch(n){if(n.code==="commander.invalidArgument"){let r=`${s} ${n.message}`;this.error(r,{exitCode:n.exitCode,code:n.code})}throw n}}_registerOption(t){let e=t.short&&this._findOption(
t.short)||t.long&&this._findOption(t.long);if(e){let i=t.long&&this._findOption(t.long)?t.long:t.short;throw new Error(`Cannot add option '${t.flags}'${this._name&&` to command '${this._name}'`} due t\
o conflicting flag '${i}'
-  already used by option '${e.flags}'`)}this._initOptionGroup(t),this.options.push(t)}_registerCommand(t){let e=s=>[s.name()].concat(s.aliases()),i=e(t).find(s=>this._findCommand(s));if(i){let s=e(this.
_findCommand(i)).join("|"),n=e(t).join("|");throw new Error(`cannot add command '${n}' as already have command '${s}'`)}this._initCommandGroup(t),this.commands.push(t)}addOption(t){this._registerOption(
t);let e=t.name(),i=t.attributeName();if(t.negate){let n=t.long.replace(/^--no-/,"--");this._findOption(n)||this.setOptionValueWithSource(i,t.defaultValue===void 0?!0:t.defaultValue,"default")}else t.
defaultValue!==void 0&&this.setOptionValueWithSource(i,t.defaultValue,"default");let s=(n,r,o)=>{n==null&&t.presetArg!==void 0&&(n=t.presetArg);let l=this.getOptionValue(i);n!==null&&t.parseArg?n=this.
_callParseArg(t,n,l,r):n!==null&&t.variadic&&(n=t._collectValue(n,l)),n==null&&(t.negate?n=!1:t.isBoolean()||t.optional?n=!0:n=""),this.setOptionValueWithSource(i,n,o)};return this.on("option:"+e,n=>{
let r=`error: option '${t.flags}' argument '${n}' is invalid.`;s(n,r,"cli")}),t.envVar&&this.on("optionEnv:"+e,n=>{let r=`error: option '${t.flags}' value '${n}' from env '${t.envVar}' is invalid.`;s(
n,r,"env")}),this}_optionEx(t,e,i,s,n){if(typeof e=="object"&&e instanceof rt)throw new Error("To add an Option object use addOption() instead of option() or requiredOption()");let r=this.createOption(
e,i);if(r.makeOptionMandatory(!!t.mandatory),typeof s=="function")r.default(n).argParser(s);else if(s instanceof RegExp){let o=s;s=(l,c)=>{let h=o.exec(l);return h?h[0]:c},r.default(n).argParser(s)}else
r.default(s);return this.addOption(r)}option(t,e,i,s){return this._optionEx({},t,e,i,s)}requiredOption(t,e,i,s){return this._optionEx({mandatory:!0},t,e,i,s)}combineFlagAndOptionalValue(t=!0){return this.
_combineFlagAndOptionalValue=!!t,this}allowUnknownOption(t=!0){return this._allowUnknownOption=!!t,this}allowExcessArguments(t=!0){return this._allowExcessArguments=!!t,this}enablePositionalOptions(t=!0){
return this._enablePositionalOptions=!!t,this}passThroughOptions(t=!0){return this._passThroughOptions=!!t,this._checkForBrokenPassThrough(),this}_checkForBrokenPassThrough(){if(this.parent&&this._passThroughOptions&&
!this.parent._enablePositionalOptions)throw new Error(`passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`)}storeOptionsAsProperties(t=!0){
if(this.options.length)throw new Error("call .storeOptionsAsProperties() before adding options");if(Object.keys(this._optionValues).length)throw new Error("call .storeOptionsAsProperties() before sett\
ing option values");return this._storeOptionsAsProperties=!!t,this}getOptionValue(t){return this._storeOptionsAsProperties?this[t]:this._optionValues[t]}setOptionValue(t,e){return this.setOptionValueWithSource(
t,e,void 0)}setOptionValueWithSource(t,e,i){return this._storeOptionsAsProperties?this[t]=e:this._optionValues[t]=e,this._optionValueSources[t]=i,this}getOptionValueSource(t){return this._optionValueSources[t]}getOptionValueSourceWithGlobals(t){
let e;return this._getCommandAndAncestors().forEach(i=>{i.getOptionValueSource(t)!==void 0&&(e=i.getOptionValueSource(t))}),e}_prepareUserArgs(t,e){if(t!==void 0&&!Array.isArray(t))throw new Error("fi\
rst parameter to parse must be array or undefined");if(e=e||{},t===void 0&&e.from===void 0){m.versions?.electron&&(e.from="electron");let s=m.execArgv??[];(s.includes("-e")||s.includes("--eval")||s.includes(
"-p")||s.includes("--print"))&&(e.from="eval")}t===void 0&&(t=m.argv),this.rawArgs=t.slice();let i;switch(e.from){case void 0:case"node":this._scriptPath=t[1],i=t.slice(2);break;case"electron":m.defaultApp?
(this._scriptPath=t[1],i=t.slice(2)):i=t.slice(1);break;case"user":i=t.slice(0);break;case"eval":i=t.slice(1);break;default:throw new Error(`unexpected parse option { from: '${e.from}' }`)}return!this.
_name&&this._scriptPath&&this.nameFromFilename(this._scriptPath),this._name=this._name||"program",i}parse(t,e){this._prepareForParse();let i=this._prepareUserArgs(t,e);return this._parseCommand([],i),
this}async parseAsync(t,e){this._prepareForParse();let i=this._prepareUserArgs(t,e);return await this._parseCommand([],i),this}_prepareForParse(){this._savedState===null?this.saveStateBeforeParse():this.
restoreStateBeforeParse()}saveStateBeforeParse(){this._savedState={_name:this._name,_optionValues:{...this._optionValues},_optionValueSources:{...this._optionValueSources}}}restoreStateBeforeParse(){if(this.
_storeOptionsAsProperties)throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);this._name=this._savedState._name,this._scriptPath=null,this.rawArgs=[],this._optionValues={...this._savedState.
_optionValues},this._optionValueSources={...this._savedState._optionValueSources},this.args=[],this.processedArgs=[]}_checkForMissingExecutable(t,e,i){if(E.existsSync(t))return;let s=e?`searched for l\
ocal subcommand relative to directory '${e}'`:"no directory for search for local subcommand, use .executableDir() to supply a custom directory",n=`'${t}' does not exist
 - if '${i}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${s}`;throw new Error(n)}_executeSubCommand(t,e){e=e.slice();let i=!1,s=[".js",".ts",".tsx",".mjs",".cjs"];function n(h,u){let p=f.resolve(h,u);if(E.existsSync(p))return p;if(s.includes(f.extname(u)))
return;let O=s.find(g=>E.existsSync(`${p}${g}`));if(O)return`${p}${O}`}this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let r=t._executableFile||`${this._name}-${t._name}`,o=this.
_executableDir||"";if(this._scriptPath){let h;try{h=E.realpathSync(this._scriptPath)}catch{h=this._scriptPath}o=f.resolve(f.dirname(h),o)}if(o){let h=n(o,r);if(!h&&!t._executableFile&&this._scriptPath){
let u=f.basename(this._scriptPath,f.extname(this._scriptPath));u!==this._name&&(h=n(o,`${u}-${t._name}`))}r=h||r}i=s.includes(f.extname(r));let l;m.platform!=="win32"?i?(e.unshift(r),e=at(m.execArgv).
concat(e),l=q.spawn(m.argv[0],e,{stdio:"inherit"})):l=q.spawn(r,e,{stdio:"inherit"}):(this._checkForMissingExecutable(r,o,t._name),e.unshift(r),e=at(m.execArgv).concat(e),l=q.spawn(m.execPath,e,{stdio:"\
inherit"})),l.killed||["SIGUSR1","SIGUSR2","SIGTERM","SIGINT","SIGHUP"].forEach(u=>{m.on(u,()=>{l.killed===!1&&l.exitCode===null&&l.kill(u)})});let c=this._exitCallback;l.on("close",h=>{h=h??1,c?c(new M(
h,"commander.executeSubCommandAsync","(close)")):m.exit(h)}),l.on("error",h=>{if(h.code==="ENOENT")this._checkForMissingExecutable(r,o,t._name);else if(h.code==="EACCES")throw new Error(`'${r}' not ex\
ecutable`);if(!c)m.exit(1);else{let u=new M(1,"commander.executeSubCommandAsync","(error)");u.nestedError=h,c(u)}}),this.runningCommand=l}_dispatchSubcommand(t,e,i){let s=this._findCommand(t);s||this.
help({error:!0}),s._prepareForParse();let n;return n=this._chainOrCallSubCommandHook(n,s,"preSubcommand"),n=this._chainOrCall(n,()=>{if(s._executableHandler)this._executeSubCommand(s,e.concat(i));else
return s._parseCommand(e,i)}),n}_dispatchHelpCommand(t){t||this.help();let e=this._findCommand(t);return e&&!e._executableHandler&&e.help(),this._dispatchSubcommand(t,[],[this._getHelpOption()?.long??
this._getHelpOption()?.short??"--help"])}_checkNumberOfArguments(){this.registeredArguments.forEach((t,e)=>{t.required&&this.args[e]==null&&this.missingArgument(t.name())}),!(this.registeredArguments.
length>0&&this.registeredArguments[this.registeredArguments.length-1].variadic)&&this.args.length>this.registeredArguments.length&&this._excessArguments(this.args)}_processArguments(){let t=(i,s,n)=>{
let r=s;if(s!==null&&i.parseArg){let o=`error: command-argument value '${s}' is invalid for argument '${i.name()}'.`;r=this._callParseArg(i,s,n,o)}return r};this._checkNumberOfArguments();let e=[];this.
registeredArguments.forEach((i,s)=>{let n=i.defaultValue;i.variadic?s<this.args.length?(n=this.args.slice(s),i.parseArg&&(n=n.reduce((r,o)=>t(i,o,r),i.defaultValue))):n===void 0&&(n=[]):s<this.args.length&&
(n=this.args[s],i.parseArg&&(n=t(i,n,i.defaultValue))),e[s]=n}),this.processedArgs=e}_chainOrCall(t,e){return t?.then&&typeof t.then=="function"?t.then(()=>e()):e()}_chainOrCallHooks(t,e){let i=t,s=[];
return this._getCommandAndAncestors().reverse().filter(n=>n._lifeCycleHooks[e]!==void 0).forEach(n=>{n._lifeCycleHooks[e].forEach(r=>{s.push({hookedCommand:n,callback:r})})}),e==="postAction"&&s.reverse(),
s.forEach(n=>{i=this._chainOrCall(i,()=>n.callback(n.hookedCommand,this))}),i}_chainOrCallSubCommandHook(t,e,i){let s=t;return this._lifeCycleHooks[i]!==void 0&&this._lifeCycleHooks[i].forEach(n=>{s=this.
_chainOrCall(s,()=>n(this,e))}),s}_parseCommand(t,e){let i=this.parseOptions(e);if(this._parseOptionsEnv(),this._parseOptionsImplied(),t=t.concat(i.operands),e=i.unknown,this.args=t.concat(e),t&&this.
_findCommand(t[0]))return this._dispatchSubcommand(t[0],t.slice(1),e);if(this._getHelpCommand()&&t[0]===this._getHelpCommand().name())return this._dispatchHelpCommand(t[1]);if(this._defaultCommandName)
return this._outputHelpIfRequested(e),this._dispatchSubcommand(this._defaultCommandName,t,e);this.commands.length&&this.args.length===0&&!this._actionHandler&&!this._defaultCommandName&&this.help({error:!0}),
this._outputHelpIfRequested(i.unknown),this._checkForMissingMandatoryOptions(),this._checkForConflictingOptions();let s=()=>{i.unknown.length>0&&this.unknownOption(i.unknown[0])},n=`command:${this.name()}`;
if(this._actionHandler){s(),this._processArguments();let r;return r=this._chainOrCallHooks(r,"preAction"),r=this._chainOrCall(r,()=>this._actionHandler(this.processedArgs)),this.parent&&(r=this._chainOrCall(
r,()=>{this.parent.emit(n,t,e)})),r=this._chainOrCallHooks(r,"postAction"),r}if(this.parent?.listenerCount(n))s(),this._processArguments(),this.parent.emit(n,t,e);else if(t.length){if(this._findCommand(
"*"))return this._dispatchSubcommand("*",t,e);this.listenerCount("command:*")?this.emit("command:*",t,e):this.commands.length?this.unknownCommand():(s(),this._processArguments())}else this.commands.length?
(s(),this.help({error:!0})):(s(),this._processArguments())}_findCommand(t){if(t)return this.commands.find(e=>e._name===t||e._aliases.includes(t))}_findOption(t){return this.options.find(e=>e.is(t))}_checkForMissingMandatoryOptions(){
this._getCommandAndAncestors().forEach(t=>{t.options.forEach(e=>{e.mandatory&&t.getOptionValue(e.attributeName())===void 0&&t.missingMandatoryOptionValue(e)})})}_checkForConflictingLocalOptions(){let t=this.
options.filter(i=>{let s=i.attributeName();return this.getOptionValue(s)===void 0?!1:this.getOptionValueSource(s)!=="default"});t.filter(i=>i.conflictsWith.length>0).forEach(i=>{let s=t.find(n=>i.conflictsWith.
includes(n.attributeName()));s&&this._conflictingOption(i,s)})}_checkForConflictingOptions(){this._getCommandAndAncestors().forEach(t=>{t._checkForConflictingLocalOptions()})}parseOptions(t){let e=[],
i=[],s=e;function n(h){return h.length>1&&h[0]==="-"}let r=h=>/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(h)?!this._getCommandAndAncestors().some(u=>u.options.map(p=>p.short).some(p=>/^-\d$/.test(p))):!1,o=null,
l=null,c=0;for(;c<t.length||l;){let h=l??t[c++];if(l=null,h==="--"){s===i&&s.push(h),s.push(...t.slice(c));break}if(o&&(!n(h)||r(h))){this.emit(`option:${o.name()}`,h);continue}if(o=null,n(h)){let u=this.
_findOption(h);if(u){if(u.required){let p=t[c++];p===void 0&&this.optionMissingArgument(u),this.emit(`option:${u.name()}`,p)}else if(u.optional){let p=null;c<t.length&&(!n(t[c])||r(t[c]))&&(p=t[c++]),
this.emit(`option:${u.name()}`,p)}else this.emit(`option:${u.name()}`);o=u.variadic?u:null;continue}}if(h.length>2&&h[0]==="-"&&h[1]!=="-"){let u=this._findOption(`-${h[1]}`);if(u){u.required||u.optional&&
this._combineFlagAndOptionalValue?this.emit(`option:${u.name()}`,h.slice(2)):(this.emit(`option:${u.name()}`),l=`-${h.slice(2)}`);continue}}if(/^--[^=]+=/.test(h)){let u=h.indexOf("="),p=this._findOption(
h.slice(0,u));if(p&&(p.required||p.optional)){this.emit(`option:${p.name()}`,h.slice(u+1));continue}}if(s===e&&n(h)&&!(this.commands.length===0&&r(h))&&(s=i),(this._enablePositionalOptions||this._passThroughOptions)&&
e.length===0&&i.length===0){if(this._findCommand(h)){e.push(h),i.push(...t.slice(c));break}else if(this._getHelpCommand()&&h===this._getHelpCommand().name()){e.push(h,...t.slice(c));break}else if(this.
_defaultCommandName){i.push(h,...t.slice(c));break}}if(this._passThroughOptions){s.push(h,...t.slice(c));break}s.push(h)}return{operands:e,unknown:i}}opts(){if(this._storeOptionsAsProperties){let t={},
e=this.options.length;for(let i=0;i<e;i++){let s=this.options[i].attributeName();t[s]=s===this._versionOptionName?this._version:this[s]}return t}return this._optionValues}optsWithGlobals(){return this.
_getCommandAndAncestors().reduce((t,e)=>Object.assign(t,e.opts()),{})}error(t,e){this._outputConfiguration.outputError(`${t}
`,this._outputConfiguration.writeErr),typeof this._showHelpAfterError=="string"?this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`):this._showHelpAfterError&&(this._outputConfiguration.writeErr(`
`),this.outputHelp({error:!0}));let i=e||{},s=i.exitCode||1,n=i.code||"commander.error";this._exit(s,n,t)}_parseOptionsEnv(){this.options.forEach(t=>{if(t.envVar&&t.envVar in m.env){let e=t.attributeName();
(this.getOptionValue(e)===void 0||["default","config","env"].includes(this.getOptionValueSource(e)))&&(t.required||t.optional?this.emit(`optionEnv:${t.name()}`,m.env[t.envVar]):this.emit(`optionEnv:${t.
name()}`))}})}_parseOptionsImplied(){let t=new Pt(this.options),e=i=>this.getOptionValue(i)!==void 0&&!["default","implied"].includes(this.getOptionValueSource(i));this.options.filter(i=>i.implied!==void 0&&
e(i.attributeName())&&t.valueFromOption(this.getOptionValue(i.attributeName()),i)).forEach(i=>{Object.keys(i.implied).filter(s=>!e(s)).forEach(s=>{this.setOptionValueWithSource(s,i.implied[s],"implied")})})}missingArgument(t){
let e=`error: missing required argument '${t}'`;this.error(e,{code:"commander.missingArgument"})}optionMissingArgument(t){let e=`error: option '${t.flags}' argument missing`;this.error(e,{code:"comman\
der.optionMissingArgument"})}missingMandatoryOptionValue(t){let e=`error: required option '${t.flags}' not specified`;this.error(e,{code:"commander.missingMandatoryOptionValue"})}_conflictingOption(t,e){
let i=r=>{let o=r.attributeName(),l=this.getOptionValue(o),c=this.options.find(u=>u.negate&&o===u.attributeName()),h=this.options.find(u=>!u.negate&&o===u.attributeName());return c&&(c.presetArg===void 0&&
l===!1||c.presetArg!==void 0&&l===c.presetArg)?c:h||r},s=r=>{let o=i(r),l=o.attributeName();return this.getOptionValueSource(l)==="env"?`environment variable '${o.envVar}'`:`option '${o.flags}'`},n=`e\
rror: ${s(t)} cannot be used with ${s(e)}`;this.error(n,{code:"commander.conflictingOption"})}unknownOption(t){if(this._allowUnknownOption)return;let e="";if(t.startsWith("--")&&this._showSuggestionAfterError){
let s=[],n=this;do{let r=n.createHelp().visibleOptions(n).filter(o=>o.long).map(o=>o.long);s=s.concat(r),n=n.parent}while(n&&!n._enablePositionalOptions);e=ot(t,s)}let i=`error: unknown option '${t}'${e}`;
this.error(i,{code:"commander.unknownOption"})}_excessArguments(t){if(this._allowExcessArguments)return;let e=this.registeredArguments.length,i=e===1?"":"s",n=`error: too many arguments${this.parent?`\
 for '${this.name()}'`:""}. Expected ${e} argument${i} but got ${t.length}.`;this.error(n,{code:"commander.excessArguments"})}unknownCommand(){let t=this.args[0],e="";if(this._showSuggestionAfterError){
let s=[];this.createHelp().visibleCommands(this).forEach(n=>{s.push(n.name()),n.alias()&&s.push(n.alias())}),e=ot(t,s)}let i=`error: unknown command '${t}'${e}`;this.error(i,{code:"commander.unknownCo\
mmand"})}version(t,e,i){if(t===void 0)return this._version;this._version=t,e=e||"-V, --version",i=i||"output the version number";let s=this.createOption(e,i);return this._versionOptionName=s.attributeName(),
this._registerOption(s),this.on("option:"+s.name(),()=>{this._outputConfiguration.writeOut(`${t}
`),this._exit(0,"commander.version",t)}),this}description(t,e){return t===void 0&&e===void 0?this._description:(this._description=t,e&&(this._argsDescription=e),this)}summary(t){return t===void 0?this.
_summary:(this._summary=t,this)}alias(t){if(t===void 0)return this._aliases[0];let e=this;if(this.commands.length!==0&&this.commands[this.commands.length-1]._executableHandler&&(e=this.commands[this.commands.
length-1]),t===e._name)throw new Error("Command alias can't be the same as its name");let i=this.parent?._findCommand(t);if(i){let s=[i.name()].concat(i.aliases()).join("|");throw new Error(`cannot ad\
d alias '${t}' to command '${this.name()}' as already have command '${s}'`)}return e._aliases.push(t),this}aliases(t){return t===void 0?this._aliases:(t.forEach(e=>this.alias(e)),this)}usage(t){if(t===
void 0){if(this._usage)return this._usage;let e=this.registeredArguments.map(i=>Vt(i));return[].concat(this.options.length||this._helpOption!==null?"[options]":[],this.commands.length?"[command]":[],this.
registeredArguments.length?e:[]).join(" ")}return this._usage=t,this}name(t){return t===void 0?this._name:(this._name=t,this)}helpGroup(t){return t===void 0?this._helpGroupHeading??"":(this._helpGroupHeading=
t,this)}commandsGroup(t){return t===void 0?this._defaultCommandGroup??"":(this._defaultCommandGroup=t,this)}optionsGroup(t){return t===void 0?this._defaultOptionGroup??"":(this._defaultOptionGroup=t,this)}_initOptionGroup(t){
this._defaultOptionGroup&&!t.helpGroupHeading&&t.helpGroup(this._defaultOptionGroup)}_initCommandGroup(t){this._defaultCommandGroup&&!t.helpGroup()&&t.helpGroup(this._defaultCommandGroup)}nameFromFilename(t){
return this._name=f.basename(t,f.extname(t)),this}executableDir(t){return t===void 0?this._executableDir:(this._executableDir=t,this)}helpInformation(t){let e=this.createHelp(),i=this._getOutputContext(
t);e.prepareContext({error:i.error,helpWidth:i.helpWidth,outputHasColors:i.hasColors});let s=e.formatHelp(this,e);return i.hasColors?s:this._outputConfiguration.stripColor(s)}_getOutputContext(t){t=t||
{};let e=!!t.error,i,s,n;return e?(i=o=>this._outputConfiguration.writeErr(o),s=this._outputConfiguration.getErrHasColors(),n=this._outputConfiguration.getErrHelpWidth()):(i=o=>this._outputConfiguration.
writeOut(o),s=this._outputConfiguration.getOutHasColors(),n=this._outputConfiguration.getOutHelpWidth()),{error:e,write:o=>(s||(o=this._outputConfiguration.stripColor(o)),i(o)),hasColors:s,helpWidth:n}}outputHelp(t){
let e;typeof t=="function"&&(e=t,t=void 0);let i=this._getOutputContext(t),s={error:i.error,write:i.write,command:this};this._getCommandAndAncestors().reverse().forEach(r=>r.emit("beforeAllHelp",s)),this.
emit("beforeHelp",s);let n=this.helpInformation({error:i.error});if(e&&(n=e(n),typeof n!="string"&&!Buffer.isBuffer(n)))throw new Error("outputHelp callback must return a string or a Buffer");i.write(
n),this._getHelpOption()?.long&&this.emit(this._getHelpOption().long),this.emit("afterHelp",s),this._getCommandAndAncestors().forEach(r=>r.emit("afterAllHelp",s))}helpOption(t,e){return typeof t=="boo\
lean"?(t?(this._helpOption===null&&(this._helpOption=void 0),this._defaultOptionGroup&&this._initOptionGroup(this._getHelpOption())):this._helpOption=null,this):(this._helpOption=this.createOption(t??
"-h, --help",e??"display help for command"),(t||e)&&this._initOptionGroup(this._helpOption),this)}_getHelpOption(){return this._helpOption===void 0&&this.helpOption(void 0,void 0),this._helpOption}addHelpOption(t){
return this._helpOption=t,this._initOptionGroup(t),this}help(t){this.outputHelp(t);let e=Number(m.exitCode??0);e===0&&t&&typeof t!="function"&&t.error&&(e=1),this._exit(e,"commander.help","(outputHelp\
)")}addHelpText(t,e){let i=["beforeAll","before","after","afterAll"];if(!i.includes(t))throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${i.join("', '")}'`);let s=`${t}Help`;return this.on(s,n=>{let r;typeof e=="function"?r=e({error:n.error,command:n.command}):r=e,r&&n.write(`${r}
`)}),this}_outputHelpIfRequested(t){let e=this._getHelpOption();e&&t.find(s=>e.is(s))&&(this.outputHelp(),this._exit(0,"commander.helpDisplayed","(outputHelp)"))}};function at(a){return a.map(t=>{if(!t.
startsWith("--inspect"))return t;let e,i="127.0.0.1",s="9229",n;return(n=t.match(/^(--inspect(-brk)?)$/))!==null?e=n[1]:(n=t.match(/^(--inspect(-brk|-port)?)=([^:]+)$/))!==null?(e=n[1],/^\d+$/.test(n[3])?
s=n[3]:i=n[3]):(n=t.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/))!==null&&(e=n[1],i=n[3],s=n[4]),e&&s!=="0"?`${e}=${i}:${parseInt(s)+1}`:t})}function R(){if(m.env.NO_COLOR||m.env.FORCE_COLOR==="0"||
m.env.FORCE_COLOR==="false")return!1;if(m.env.FORCE_COLOR||m.env.CLICOLOR_FORCE!==void 0)return!0}U.Command=L;U.useColor=R});var pt=_(d=>{var{Argument:ut}=x(),{Command:B}=ht(),{CommanderError:Dt,InvalidArgumentError:lt}=y(),{Help:Wt}=F(),{Option:ct}=N();d.program=new B;d.createCommand=a=>new B(a);d.createOption=(a,t)=>new ct(
a,t);d.createArgument=(a,t)=>new ut(a,t);d.Command=B;d.Option=ct;d.Argument=ut;d.Help=Wt;d.CommanderError=Dt;d.InvalidArgumentError=lt;d.InvalidOptionArgumentError=lt});var mt=bt(pt(),1),{program:Ut,createCommand:Bt,createArgument:Jt,createOption:Yt,CommanderError:J,InvalidArgumentError:dt,InvalidOptionArgumentError:Kt,Command:ft,Argument:zt,Option:Y,Help:Qt}=mt.default;var gt={name:"hashproof",version:"0.1.0",description:"Regression tests for perceptual image hashes: a GitHub Action, CLI and library.",keywords:["perceptual-hash","image-similarity","pdq","phash","neu\
ralhash","onnx","regression-testing","github-action"],license:"MIT",type:"module",engines:{node:">=20.19"},bin:{hashproof:"dist/cli.js"},exports:{".":{types:"./dist/types/index.d.ts",default:"./dist/i\
ndex.js"},"./schemas/*":"./schemas/*","./package.json":"./package.json"},files:["dist","schemas"],scripts:{bundle:"tsx scripts/bundle.ts",generate:"tsx scripts/generate.ts",lint:"biome ci --error-on-w\
arnings . && tsc && tsx scripts/check-layers.ts",format:"biome check --write .",test:"vitest run --project self-contained","test:external":"vitest run --project external",bench:"tsx bench/workloads.ts"},
dependencies:{sharp:"0.35.6",typebox:"1.4.9"},devDependencies:{"@actions/core":"^3.0.1","@actions/github":"^9.1.1","@biomejs/biome":"^2.6.12","@octokit/plugin-retry":"^8.1.1","@octokit/plugin-throttli\
ng":"^11.0.5","@stdlib/stats-base-dists-beta-quantile":"^0.2.3","@stdlib/stats-base-dists-normal-quantile":"^0.3.1","@stdlib/stats-base-dists-t-cdf":"^0.2.3","@types/cli-progress":"^3.11.6","@types/no\
de":"^20.19.43","@types/write-file-atomic":"^4.0.3",ajv:"^8.21.0",assemblyscript:"^0.28.20","cli-progress":"^3.12.0",commander:"^14.0.3","env-paths":"^4.0.0",esbuild:"^0.28.2","fast-check":"^4.11.1","\
fastest-levenshtein":"^1.0.16","lru-cache":"^11.6.9","markdown-table":"^3.1.0",micromark:"^4.0.3","micromark-extension-gfm":"^3.0.0",npyjs:"^1.2.0","onnxruntime-node":"1.31.1",picocolors:"^1.1.1",tinyglobby:"\
^0.2.17",tsx:"^4.23.18",typescript:"^7.1.2",vitest:"^4.1.12",workerpool:"^10.0.3","write-file-atomic":"^7.0.1",yaml:"^2.9.1"}};var C=()=>import("./index.js"),b=a=>console.error(a);function K(a){if(!/^-?\d+$/.test(a))throw new dt("Give a whole number.");return Number(a)}var v=()=>new Y("--jobs <n>","worker proce\
sses (default: one a core)").argParser(K),z=()=>new Y("--decode <mode>","how files become pixels").choices(X);function _t(a){return a.option("--hasher <name>","a built-in hasher, or one of the spec's (default: pdq, or the spec's only one)").option("--spec <file>","the spec that defines the hasher").addOption(
z()).addOption(v())}function Ot(a){_t(a.command("hash")).description("print each file's hash and path").argument("<file...>","images").action(async(t,e)=>{let{hashImages:i,formatHash:s}=await C(),n=await i(
t,{...e,log:b});process.stdout.write(n.map((r,o)=>`${s(r)}  ${S(t[o])}
`).join(""))}),_t(a.command("compare")).description("print the similarity of two images or hex hashes, or a matrix for more").argument("<a>","an image or a hex hash").argument("<b...>","the others").action(
async(t,e,i)=>{let s=[t,...e],n=await(await C()).compare(s,{...i,log:b});console.log(s.length===2?H(n[0][1]):Gt(s,n))}),a.command("transform").description("apply a transform or a chain to an image, to\
 look at the result").argument("<yaml>","as in a spec, such as '{ rotate: { degrees: 10 } }'").argument("<in>","the image").argument("<out>","the file to write: .png, .webp, .tiff or .jpg").option("--\
seed <n>","the spec's seed (default: 0)",K).addOption(z()).action(async(t,e,i,s)=>{await(await C()).transformImage(t,e,i,{...s,log:b})})}function Gt(a,t){let e=String(a.length).length,i=(n,r)=>n.padStart(
e)+r.map(o=>o.padStart(9)).join(""),s=t.map((n,r)=>`${i(`${r+1}`,n.map(o=>H(o)))}  ${S(a[r])}`);return[i("",a.map((n,r)=>`${r+1}`)),...s].join(`
`)}function Ct(a){a.command("run").description("run a spec, write the reports and print the verdict").argument("[spec]","the spec's file",Z).option("--out <dir>","the folder for the reports",tt).addOption(
v()).action(async(t,e)=>{let{run:i,renderTerminal:s}=await C(),n=process.stderr.isTTY?(await import("./chunk-OGCSSXBF.js")).progressBar():void 0,r=await i({...e,spec:t,log:b,onProgress:n?.update}).
finally(()=>n?.stop());process.exitCode=r.status==="pass"?0:1,process.stdout.write(s(r,!!process.stdout.isTTY&&process.stdout.hasColors()))})}var Q=new ft("hashproof").description("Regression tests for perceptual image hashes.").version(gt.version).exitOverride().addHelpText("after",`
Exit status: 0 passed, 1 a check failed, 2 the run could not be done.`);Ct(Q);Ot(Q);process.on("uncaughtException",a=>{a.code!=="EPIPE"&&(console.error($(a)),process.exit(2))});try{await Q.parseAsync()}catch(a){
a instanceof J||console.error($(a)),process.exitCode=a instanceof J&&a.exitCode===0?0:2}
