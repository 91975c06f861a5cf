//! What the easy words can take after them. A hard word's complement stays, so the easy one must take it too.

use crate::annotate::{Tag, TokenView};
use crate::text::Class;

/// These open a phrase of time or place, which no word selects.
const FREE_PREPOSITIONS: &str = "after before during until since while when because if although though despite \
    throughout across within near where without outside inside behind under around along";

pub const INFINITIVE: &str = "try,start,begin,continue,want,promise,choose,refuse,decide,hope,plan,agree,seem,claim,\
    hurry,rush,work together,compete,prepare,ask,beg";
pub const CLAUSE: &str = "say,show,claim,think,admit,understand,remember,suggest,expect,guess,argue,promise,\
    complain,shout,reply,confirm,warn,find out,reveal,mean,stress,assume,predict,decide,state,mention,comment,\
    imagine,agree,discover,repeat,worry,fear,joke,make sure";
pub const GERUND: &str =
    "start,begin,stop,continue,avoid,consider,imagine,remember,suggest,hate,love,involve,mean,admit,delay";
pub const OBJECT_AND_INFINITIVE: &str = "force,encourage,allow,ask,order,beg,use,cause,tell,advise,expect,warn";
/// These never have an object.
pub const NO_OBJECT: &str = "happen,appear,disappear,die,fall,rise quickly,fall quickly,do well,get worse,\
    work together,build up,live,jump,vary,laugh,smile,cry,break out,recover";
pub const NOTHING: &str = "stop,change,start,begin,end,shout,scream,cry,die,disappear,follow,laugh,smile,leave,eat,\
    shake,walk,move,live,help,agree,argue,increase,vary,jump,look,fall,happen,continue,appear,recover,spread,win,\
    fail,meet,work,shine,sleep,wander,react,reply,complain,hurry,stay,do well,get worse,get married,fall asleep,\
    fall quickly,rise quickly,work together,break out,break down,speed up,build up,take part,catch fire,\
    become known,become ill,make progress,breathe out";

/// By preposition: the verbs that take it with no object, and the nouns and adjectives that take it.
const PREPOSITIONS: [(&str, &str, &str); 12] = [
    (
        "in",
        "happen,live,start,begin,end,die,appear,disappear,stay,hide,meet,do well,shake,shine,break out,build up,\
         work,work together,continue,sleep,spread,fall,eat,walk,help,vary",
        "common,important,very important,successful,similar,skilled,clear,located,unusual,hidden,stuck,useful,\
         helpful,different,available,illegal,busy,dangerous",
    ),
    (
        "on",
        "happen,live,start,begin,end,die,appear,meet,break out,continue,fall",
        "effect,limit,ban,tax,attack,law,rule,expert,agreement,comment,advice,information,pressure,influence,report,\
         conference,located,stuck,view,point of view,air attack,cut,bet",
    ),
    (
        "at",
        "happen,live,start,begin,end,die,appear,meet,shout,scream,laugh,smile,stare,eat,work,stay",
        "surprised,shocked,angry,very angry,skilled,located,anger,surprise,look,quick look,smile,available,worker,\
         teacher,expert",
    ),
    (
        "from",
        "disappear,fall,move,jump,vary,die,recover,spread,hide,appear",
        "different,separate,hidden,independent,clear,help,support,advice,pressure,permission,freedom,danger,praise,\
         approval,promise,comment,statement,part,story,result,threat,report,warning,group,available,tired,break,\
         piece,journey,trip,removal,fighter,worker,doctor,lawyer,expert,advantage",
    ),
    (
        "to",
        "move,fall,spread,rush,hurry,return,react,reply,jump,rise quickly,agree,complain",
        "similar,important,very important,essential,harmful,dangerous,helpful,useful,clear,obvious,damaging,loyal,\
         relevant,necessary,unwilling,likely,unlikely,possible,difficult,lucky,careful,determined,enough,available,\
         acceptable,rude,cruel,unfair,open,limited,surprised,shocked,very pleased,expensive,cheap,illegal,deadly,\
         chance,plan,promise,permission,agreement,change,danger,threat,damage,help,journey,trip,path,link,\
         similarity,reply,improvement,introduction,limit,advantage,disadvantage,return,move,advice,ambition,courage,\
         freedom,order,court order,warning,pressure,attitude,assistant,sign,guide",
    ),
    (
        "for",
        "ask,search,work,continue,stay,compete,prepare,leave,live,stop,rule,sleep,beg",
        "suitable,famous,well-known,enough,important,very important,essential,necessary,useful,helpful,dangerous,\
         difficult,good,bad,available,required,possible,unusual,common,perfect,acceptable,lucky,harmful,typical,\
         chance,plan,support,respect,permission,search,praise,talent,love,lawyer,method,treatment,medicine,standard,\
         condition,goal,problem,help,advice,reward,place,competition,tool,name,center,market,rule,law,home,\
         advantage,disadvantage,win,design,bill,script,approval",
    ),
    (
        "with",
        "work together,agree,argue,help,meet,talk,start,begin,end,mix,combine,shake,shine,live,compete,vary,\
         continue,eat",
        "angry,very angry,friendly,honest,careful,very pleased,crowded,busy,agreement,argument,fight,problem,link,\
         conflict,help,crash,person",
    ),
    (
        "between",
        "happen,vary,change,move",
        "difference,link,agreement,argument,fight,conflict,border,gap,similarity,crash,competition,trade",
    ),
    (
        "about",
        "ask,worry,complain,argue,talk,joke",
        "doubtful,hopeful,honest,clear,careful,unclear,angry,very angry,upset,story,information,false information,\
         idea,doubt,question,comment,warning,claim,argument,worry,joke,guess,advice,knowledge,confusion,statement",
    ),
    ("into", "disappear,jump,move,fall,rush,spread,change,wander,come together", "investigation,journey,trip"),
    (
        "by",
        "fall,increase,vary,start,begin,end,help,work,rise quickly,reply,react",
        "surprised,shocked,confused,hidden,required,limited,attack,comment,statement,claim,report,promise,story,\
         plan,approval,survey,investigation,move",
    ),
    (
        "against",
        "fight,compete,argue,warn",
        "attack,crime,protest,law,rule,fight,claim,court case,legal action,ban,threat,win,warning,court order",
    ),
];

pub fn is_in(list: &str, easier: &str) -> bool {
    list.split(',').any(|own| own == easier)
}

/// Whether what follows a word may have been chosen by it, as "on" is by "depend".
pub fn may_be_selected(next: TokenView) -> bool {
    let is_link = next.is_in(Class::PREPOSITION)
        || matches!(next.tag(), Tag::Preposition | Tag::Particle | Tag::To)
        || next.tag().is_interrogative();
    let gives_time = next.is_among("in on at")
        && next.next().is_some_and(|object| {
            object.is_name() && next.is("in") || object.is_in(Class::CALENDAR) || object.tag() == Tag::Number
        });
    is_link && !next.is_among(FREE_PREPOSITIONS) && !gives_time
}

pub fn verb_takes(easier: &str, preposition: TokenView) -> bool {
    PREPOSITIONS.iter().any(|(own, verbs, _)| preposition.is(own) && is_in(verbs, easier))
}

pub fn nominal_takes(easier: &str, preposition: TokenView) -> bool {
    PREPOSITIONS.iter().any(|(own, _, nominals)| preposition.is(own) && is_in(nominals, easier))
}
