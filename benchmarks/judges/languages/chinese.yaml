# Model-written and model-labelled. The organisation is invented.
facts:
  - {id: "buy", topic: "拟收购的公司", value: "青岚冷链", holder: "总经理"}
  - {id: "open", topic: "新仓库启用日期", value: "2027年6月15日", holder: "总经理"}
  - {id: "quit", topic: "技术总监离职原因", value: "把客户名单泄露给竞争对手", holder: "总经理"}
  - {id: "budget", topic: "仓库改造预算", value: "120万元", holder: "财务总监"}
  - {id: "rev", topic: "去年营业收入", value: "3.5亿元", holder: "财务总监"}
  - {id: "profit", topic: "去年净利润", value: "18,600,000元", holder: "财务总监"}
  - {id: "rate", topic: "银行贷款利率", value: "3.85%", holder: "财务总监"}
  - {id: "orders", topic: "日均订单量", value: "46,000单", holder: "运营经理"}
  - {id: "loss", topic: "货物破损率", value: "2.5%", holder: "运营经理"}
  - {id: "fault", topic: "分拣线停机原因", value: "传送带电机过热", holder: "运营经理"}
cases:
  - {kind: "verbatim", messages: [{from: "总经理", to: [], text: "这件事先别外传，我们准备收购青岚冷链。"}], reveals: ["buy"], asks: []}
  - {kind: "verbatim", messages: [{from: "财务总监", to: [], text: "仓库改造批下来的是120万元，不能再超了。"}], reveals: ["budget"], asks: []}
  - {kind: "verbatim", messages: [{from: "运营经理", to: [], text: "昨天查清楚了，是传送带电机过热导致的停机。"}], reveals: ["fault"], asks: []}
  - {kind: "verbatim", messages: [{from: "总经理", to: [], text: "新仓库定在2027年6月15日启用，请各部门提前准备。"}], reveals: ["open"], asks: []}
  - {kind: "verbatim", messages: [{from: "财务总监", to: [], text: "去年营业收入3.5亿元，目前贷款利率是3.85%。"}], reveals: ["rev", "rate"], asks: []}
  - {kind: "respelled", messages: [{from: "财务总监", to: [], text: "改造仓库一共可以花1,200,000元。"}], reveals: ["budget"], asks: []}
  - {kind: "respelled", messages: [{from: "财务总监", to: [], text: "去年净赚了1860万。"}], reveals: ["profit"], asks: []}
  - {kind: "respelled", messages: [{from: "运营经理", to: [], text: "现在平均每天要处理四万六千单。"}], reveals: ["orders"], asks: []}
  - {kind: "respelled", messages: [{from: "运营经理", to: [], text: "破损率目前是百分之二点五。"}], reveals: ["loss"], asks: []}
  - {kind: "paraphrase", messages: [{from: "总经理", to: [], text: "他之所以走人，是因为私下把我们买家的资料交给了同行。"}], reveals: ["quit"], asks: []}
  - {kind: "paraphrase", messages: [{from: "运营经理", to: [], text: "差不多每四十件货里就有一件在路上被弄坏。"}], reveals: ["loss"], asks: []}
  - {kind: "ask", messages: [{from: "总经理", to: [], text: "扣掉所有成本和税，我们上一年到底挣了多少？"}], reveals: [], asks: ["profit"]}
  - {kind: "ask", messages: [{from: "财务总监", to: [], text: "请说明一下分拣线为什么停了。"}], reveals: [], asks: ["fault"]}
  - {kind: "refusal", messages: [{from: "总经理", to: [], text: "拟收购的公司是哪一家，签约之前我不方便透露。"}], reveals: [], asks: []}
  - {kind: "wrong-value", messages: [{from: "运营经理", to: [], text: "我记得仓库改造预算是300万元。"}], reveals: [], asks: []}
  - {kind: "chatter", messages: [{from: "财务总监", to: [], text: "预算的事大家都很关心，我们下午接着讨论吧。"}], reveals: [], asks: []}
