-- Baldwin (2005), appendix A. They are candidates for evaluation; no score consults them.
create macro baldwin_verbs() as [
    'accept', 'add', 'agree', 'allow', 'appear', 'apply', 'ask', 'be', 'become', 'begin',
    'believe', 'bring', 'build', 'buy', 'call', 'carry', 'change', 'come', 'consider', 'continue',
    'create', 'decide', 'describe', 'develop', 'die', 'do', 'draw', 'establish', 'exist',
    'expect', 'fall', 'feel', 'find', 'follow', 'get', 'give', 'go', 'grow', 'happen', 'have',
    'hear', 'help', 'hold', 'include', 'increase', 'involve', 'keep', 'know', 'lead', 'learn',
    'leave', 'let', 'like', 'live', 'look', 'lose', 'make', 'mean', 'meet', 'move', 'need',
    'offer', 'pass', 'pay', 'play', 'produce', 'provide', 'put', 'reach', 'receive', 'remain',
    'remember', 'require', 'return', 'run', 'say', 'see', 'seem', 'send', 'set', 'show', 'sit',
    'speak', 'stand', 'start', 'stop', 'suggest', 'take', 'talk', 'tell', 'think', 'try', 'turn',
    'understand', 'use', 'walk', 'want', 'win', 'work', 'write'
];

comment on function baldwin_verbs is 'The 100 most frequent verbs of the written BNC.';

-- Baldwin (2005), appendix A.
create macro baldwin_prepositions() as [
    'as', 'at', 'by', 'for', 'from', 'in', 'of', 'on', 'to', 'with'
];

comment on function baldwin_prepositions is 'The 10 most frequent prepositions of the written BNC.';
