<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>sigview</name>
    <message>
        <source>$\Vert w \Vert$ grows without bound. The likelihood has no maximum, so there are no coefficients to report. This is complete separation.</source>
        <translation>$\Vert w \Vert$ 无限增大。似然没有最大值，也就没有系数可以报告。这称为完全分离。</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>(95%: {low} to {high})</source>
        <translation>（95%：{low} 到 {high}）</translation>
    </message>
    <message>
        <source>(Intercept)</source>
        <translation>(截距)</translation>
    </message>
    <message>
        <source>1 minus the probability</source>
        <translation>1 减去概率</translation>
    </message>
    <message>
        <source>95% Wald interval</source>
        <translation>95% Wald 区间</translation>
    </message>
    <message>
        <source>95% Wald intervals:</source>
        <translation>95% Wald 区间：</translation>
    </message>
    <message>
        <source>95% band</source>
        <translation>95% 置信带</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>95% intervals</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>A Python script…</source>
        <translation>Python 脚本…</translation>
    </message>
    <message>
        <source>A bar is a term’s pull, compared with its mean.</source>
        <translation>每个条形是该项相对于其均值的贡献。</translation>
    </message>
    <message>
        <source>A bowl with one bottom</source>
        <translation>只有一个底的碗</translation>
    </message>
    <message>
        <source>A category, with reference</source>
        <translation>分类变量，参照水平为</translation>
    </message>
    <message>
        <source>A category, with reference {level}</source>
        <translation>分类变量，参照水平为 {level}</translation>
    </message>
    <message>
        <source>A coefficient belongs to its model</source>
        <translation>系数离不开它所在的模型</translation>
    </message>
    <message>
        <source>A coefficient gives an odds ratio</source>
        <translation>由系数得到几率比</translation>
    </message>
    <message>
        <source>A coefficient is an effect with the model’s other terms held still. So always say what those terms are, and never take it for a cause.</source>
        <translation>系数是模型中其他各项固定时的效应。所以务必说明有哪些项，切勿把它当作因果关系。</translation>
    </message>
    <message>
        <source>A degree, a penalty and a link apply only to the logistic model.</source>
        <translation>次数、惩罚项和连接函数只适用于 Logistic 模型。</translation>
    </message>
    <message>
        <source>A document has from 1 to {limit} steps.</source>
        <translation>文档须有 1 到 {limit} 个步骤。</translation>
    </message>
    <message>
        <source>A far point drags the line</source>
        <translation>远处的点会拽偏直线</translation>
    </message>
    <message>
        <source>A figure’s width and height must each be from {least} to {most} pixels, and within 10 times the other.</source>
        <translation>图片的宽和高都必须在 {least} 到 {most} 像素之间，且相差不超过 10 倍。</translation>
    </message>
    <message>
        <source>A good curve makes the labels probable</source>
        <translation>好的曲线让标签出现的概率大</translation>
    </message>
    <message>
        <source>A healthy case to the right of the line is a false positive. An ill case to the left is a false negative.</source>
        <translation>直线右侧的健康者是假正例，左侧的患者是假反例。</translation>
    </message>
    <message>
        <source>A linear classifier gives each point a score $z = w^T x + b$, with weights $w$ and an intercept $b$. On the line the score is 0.</source>
        <translation>线性分类器给每个样本一个得分 $z = w^T x + b$，其中 $w$ 是权重，$b$ 是截距。直线上的得分为 0。</translation>
    </message>
    <message>
        <source>A model is calibrated if about 80% of the points that it gives 0.8 belong to Class 1. Its bins then lie on the diagonal.</source>
        <translation>如果预测概率为 0.8 的样本中约有 80% 属于类别 1，模型就是校准良好的，各区间都落在对角线上。</translation>
    </message>
    <message>
        <source>A model is tuned to its own points, and they flatter it.</source>
        <translation>模型是按训练样本调出来的，用它们检验会过于乐观。</translation>
    </message>
    <message>
        <source>A narrow valley</source>
        <translation>狭长的山谷</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>A number between 0 and 1 need not be a true frequency. To check, draw fresh points and sort them into bins by their predicted probability.</source>
        <translation>介于 0 和 1 之间的数未必是真实的频率。要检验这一点，可以抽取新样本，按预测概率分到各个区间。</translation>
    </message>
    <message>
        <source>A number or a category</source>
        <translation>数值或分类变量</translation>
    </message>
    <message>
        <source>A panel as a figure</source>
        <translation>面板为图片</translation>
    </message>
    <message>
        <source>A parabola lies in between</source>
        <translation>抛物线介于两者之间</translation>
    </message>
    <message>
        <source>A patient asks how far a positive result can be trusted. A doctor asks how many of the ill are found.</source>
        <translation>患者关心阳性结果有多可信，医生关心能查出多少患者。</translation>
    </message>
    <message>
        <source>A penalised fit has no errors, intervals or tests.</source>
        <translation>带惩罚项的拟合没有标准误、区间和检验。</translation>
    </message>
    <message>
        <source>A penalty gives finite coefficients.</source>
        <translation>加入惩罚项可得到有限的系数。</translation>
    </message>
    <message>
        <source>A penalty restores the answer</source>
        <translation>惩罚项让解重新存在</translation>
    </message>
    <message>
        <source>A point of Class 0 loses $-\log(1 - \sigma(z)) = \log(1 + e^z)$. This is softplus, the rounded ramp on the right.</source>
        <translation>类别 0 样本的损失为 $-\log(1 - \sigma(z)) = \log(1 + e^z)$。这就是 Softplus 函数，即右图中的圆角斜坡。</translation>
    </message>
    <message>
        <source>A probability of {{p}} is odds of {{odds}}. The odds can never go below 0, but a score can.</source>
        <translation>概率 {{p}} 对应几率 {{odds}}。几率不可能小于 0，得分却可以。</translation>
    </message>
    <message>
        <source>A quadratic term survives, so the boundary $z = 0$ is a conic.</source>
        <translation>二次项保留了下来，所以边界 $z = 0$ 是圆锥曲线。</translation>
    </message>
    <message>
        <source>A rare class can be outnumbered even at its own centre. Then the log-odds never reaches zero.</source>
        <translation>稀少的类别即使在自己的中心也可能寡不敌众。这时对数几率始终达不到零。</translation>
    </message>
    <message>
        <source>A ratio of 1, the dashed line. The interval lies well clear of it, so chance is a poor explanation.</source>
        <translation>为 1，即那条虚线。置信区间离它很远，所以很难用偶然来解释。</translation>
    </message>
    <message>
        <source>A real table</source>
        <translation>一张真实的数据表</translation>
    </message>
    <message>
        <source>A real table follows the curve</source>
        <translation>真实数据也沿着这条曲线</translation>
    </message>
    <message>
        <source>A row cannot both be one case and have a count.</source>
        <translation>一行不能既是单个观测，又带有频数。</translation>
    </message>
    <message>
        <source>A saddle gives a hyperbola</source>
        <translation>马鞍面给出双曲线</translation>
    </message>
    <message>
        <source>A score for each class</source>
        <translation>每类一个得分</translation>
    </message>
    <message>
        <source>A score of {{z}} gives Class 1 the probability {{p}}.</source>
        <translation>得分为 {{z}} 时，类别 1 的概率是 {{p}}。</translation>
    </message>
    <message>
        <source>A score sorts the points</source>
        <translation>得分把样本分开</translation>
    </message>
    <message>
        <source>A section</source>
        <translation>截面</translation>
    </message>
    <message>
        <source>A separate fit for each class</source>
        <translation>每类单独拟合</translation>
    </message>
    <message>
        <source>A sigmoid for each: the sum is {sum}</source>
        <translation>各自取 Sigmoid：总和为 {sum}</translation>
    </message>
    <message>
        <source>A sigmoid of each score</source>
        <translation>每个得分各取 Sigmoid</translation>
    </message>
    <message>
        <source>A small sample often looks tidier than the truth, which makes the model overconfident. With {{cases}} points the calibration error is {{calibration_error}}.</source>
        <translation>小样本往往显得比真实情况更整齐，使模型过于自信。有 {{cases}} 个样本时，校准误差为 {{calibration_error}}。</translation>
    </message>
    <message>
        <source>A step has at most {limit} reveals.</source>
        <translation>一个步骤最多有 {limit} 次显现。</translation>
    </message>
    <message>
        <source>A step seen through noise</source>
        <translation>透过噪声看阶跃</translation>
    </message>
    <message>
        <source>A straight line in log-odds is a curve in probability</source>
        <translation>对数几率上的直线，是概率上的曲线</translation>
    </message>
    <message>
        <source>A temperature $T$ divides the scores: $p = \sigma(z/T)$. At $T$ = {{temperature}} the calibration error is {{calibration_error}}.</source>
        <translation>把得分除以温度 $T$：$p = \sigma(z/T)$。$T$ = {{temperature}} 时，校准误差为 {{calibration_error}}。</translation>
    </message>
    <message>
        <source>A threshold needs two classes. With {count}, the most probable one is predicted.</source>
        <translation>阈值只适用于两个类别。有 {count} 个类别时，预测为概率最大的一类。</translation>
    </message>
    <message>
        <source>A weight multiplies the odds</source>
        <translation>权重使几率成倍变化</translation>
    </message>
    <message>
        <source>AIC: {value:.4f}</source>
        <translation>AIC：{value:.4f}</translation>
    </message>
    <message>
        <source>About sigview</source>
        <translation>关于 sigview</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Accuracy hides a rare class</source>
        <translation>准确率掩盖了稀有类别</translation>
    </message>
    <message>
        <source>Accuracy on the fitted points</source>
        <translation>训练样本上的准确率</translation>
    </message>
    <message>
        <source>Accuracy: {share:.2%}</source>
        <translation>准确率：{share:.2%}</translation>
    </message>
    <message>
        <source>Actual {name}: predicted {counts}</source>
        <translation>实际为 {name}：预测为 {counts}</translation>
    </message>
    <message>
        <source>Actually {name}</source>
        <translation>实际为 {name}</translation>
    </message>
    <message>
        <source>Add a class, then drag the probe.</source>
        <translation>添加一个类别，再拖动探针。</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>添加一行</translation>
    </message>
    <message>
        <source>Add a penalty</source>
        <translation>加入惩罚项</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加样本点</translation>
    </message>
    <message>
        <source>Add a reveal</source>
        <translation>添加一次显现</translation>
    </message>
    <message>
        <source>Add an interaction</source>
        <translation>添加交互项</translation>
    </message>
    <message>
        <source>Add class</source>
        <translation>添加类别</translation>
    </message>
    <message>
        <source>Add one unit to $x$</source>
        <translation>$x$ 增加一个单位</translation>
    </message>
    <message>
        <source>Add these layers as a reveal…</source>
        <translation>将这些图层添加为一次显现…</translation>
    </message>
    <message>
        <source>Add this scene as a step</source>
        <translation>将此场景添加为步骤</translation>
    </message>
    <message>
        <source>Add this scene as a step…</source>
        <translation>将此场景添加为步骤…</translation>
    </message>
    <message>
        <source>Advice when there is no minimum in reach</source>
        <translation>达不到最小值时的建议</translation>
    </message>
    <message>
        <source>After {step} steps</source>
        <translation>{step} 步后</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>所有列</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>All the thresholds together draw the ROC curve. Blind guessing would follow the diagonal.</source>
        <translation>所有阈值连起来就是 ROC 曲线。随机猜测对应对角线。</translation>
    </message>
    <message>
        <source>Alone, smoothness looks important</source>
        <translation>单独看，光滑度似乎很重要</translation>
    </message>
    <message>
        <source>Along {feature}</source>
        <translation>沿 {feature}</translation>
    </message>
    <message>
        <source>An animation of {count:,} frames is too large at this size. Choose a smaller one.</source>
        <translation>在此尺寸下，{count:,} 帧的动画太大。请选择较小的尺寸。</translation>
    </message>
    <message>
        <source>An outlier</source>
        <translation>一个离群点</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Angle in degrees</source>
        <translation>角度（单位：度）</translation>
    </message>
    <message>
        <source>Another class is already called “{name}”.</source>
        <translation>已有另一个类别名为“{name}”。</translation>
    </message>
    <message>
        <source>Another condition…</source>
        <translation>其他条件…</translation>
    </message>
    <message>
        <source>Another feature is already called “{name}”.</source>
        <translation>已有另一个特征名为“{name}”。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>答案：</translation>
    </message>
    <message>
        <source>Anything above zero will do. The penalty grows without bound, while the loss has only so far to fall.</source>
        <translation>大于零就行。惩罚项可以无限增大，而损失的下降是有限的。</translation>
    </message>
    <message>
        <source>Area under the ROC curve</source>
        <translation>ROC 曲线下面积</translation>
    </message>
    <message>
        <source>Area under the curve</source>
        <translation>曲线下面积</translation>
    </message>
    <message>
        <source>As a function of $p$, the log-odds is called the logit. Its graph is the sigmoid’s, reflected in the diagonal.</source>
        <translation>对数几率作为 $p$ 的函数，称为 Logit 函数。它的图像与 Sigmoid 函数关于对角线对称。</translation>
    </message>
    <message>
        <source>As the label, “{label}” would give nearly every row a class of its own. If it is a count of successes, it needs a column of trials or of failures.</source>
        <translation>以“{label}”为标签，几乎每行都会自成一类。如果它是成功次数，还需要一列试验次数或失败次数。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>At $x = {{x}}$ the coin comes up 1 with probability {{probe_p}}.</source>
        <translation>在 $x = {{x}}$ 处，硬币抛出 1 的概率是 {{probe_p}}。</translation>
    </message>
    <message>
        <source>At $x = {{x}}$ the odds are {{probe_odds}}. What does one more unit of $x$ do to them?</source>
        <translation>在 $x = {{x}}$ 处，几率（odds）为 {{probe_odds}}。$x$ 增加一个单位，几率会怎样变化？</translation>
    </message>
    <message>
        <source>At 0.1. The model supplies the probability, and the costs of the mistakes supply the threshold.</source>
        <translation>是 0.1。模型提供概率，错误的代价决定阈值。</translation>
    </message>
    <message>
        <source>At each score, draw the noise many times. The outcomes pile up like tossed coins.</source>
        <translation>在每个得分处多次抽取噪声，结果就像抛出的硬币一样堆积起来。</translation>
    </message>
    <message>
        <source>At probability $p$, calling a case healthy costs $9p$ on average. Calling it ill costs $1 - p$.</source>
        <translation>患病概率为 $p$ 时，判为健康的期望代价是 $9p$，判为患病的是 $1 - p$。</translation>
    </message>
    <message>
        <source>At the bottom the pulls cancel</source>
        <translation>在碗底，拉力相互抵消</translation>
    </message>
    <message>
        <source>At the marker</source>
        <translation>游标处</translation>
    </message>
    <message>
        <source>At the marker, Class 1 has the probability {{p}}. What does the curve for Class 0 look like?</source>
        <translation>在游标处，类别 1 的概率是 {{p}}。类别 0 的曲线是什么样的？</translation>
    </message>
    <message>
        <source>At the marker: {own} against {rest}</source>
        <translation>游标处：{own} 比 {rest}</translation>
    </message>
    <message>
        <source>At the probe</source>
        <translation>探针处</translation>
    </message>
    <message>
        <source>At the probe, {chance} = {p}</source>
        <translation>探针处 {chance} = {p}</translation>
    </message>
    <message>
        <source>At the probe:  {reading}</source>
        <translation>探针处：{reading}</translation>
    </message>
    <message>
        <source>At z = {z}:  {values}</source>
        <translation>z = {z} 处：{values}</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Back to the exact fit</source>
        <translation>回到精确解</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>回到课程</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批量大小</translation>
    </message>
    <message>
        <source>Bayes</source>
        <translation>贝叶斯</translation>
    </message>
    <message>
        <source>Bayes boundary: {shape}</source>
        <translation>贝叶斯边界：{shape}</translation>
    </message>
    <message>
        <source>Bayes error</source>
        <translation>贝叶斯误差</translation>
    </message>
    <message>
        <source>Bayes error {error}: no classifier’s true error is lower.</source>
        <translation>贝叶斯误差 {error}：任何分类器的泛化误差都不会更低。</translation>
    </message>
    <message>
        <source>Bayes with one covariance</source>
        <translation>贝叶斯：协方差相同</translation>
    </message>
    <message>
        <source>Bayes with one feature and one variance</source>
        <translation>贝叶斯：单个特征，方差相同</translation>
    </message>
    <message>
        <source>Bayes with one feature and two variances</source>
        <translation>贝叶斯：单个特征，方差不同</translation>
    </message>
    <message>
        <source>Bayes with two covariances</source>
        <translation>贝叶斯：协方差不同</translation>
    </message>
    <message>
        <source>Bayes’ theorem</source>
        <translation>贝叶斯定理</translation>
    </message>
    <message>
        <source>Bayes’ theorem even tells us the weights and the intercept.</source>
        <translation>贝叶斯定理甚至直接给出了权重和截距。</translation>
    </message>
    <message>
        <source>Bayes’ theorem gives the posterior, the probability of Class 1 at $x$. It is that bell’s share of the total height.</source>
        <translation>贝叶斯定理给出后验概率，即 $x$ 处类别 1 的概率：它的曲线在总高度中所占的比例。</translation>
    </message>
    <message>
        <source>Before the last change of terms</source>
        <translation>上次增删项之前</translation>
    </message>
    <message>
        <source>Being confidently right costs almost nothing. Being confidently wrong costs about $|z|$, without limit.</source>
        <translation>自信且正确，几乎没有损失；自信却错误，损失约为 $|z|$，没有上限。</translation>
    </message>
    <message>
        <source>Beside yes and no, a few rows of “{column}” make classes of their own: {values}.</source>
        <translation>除了是与否，“{column}”中还有少数几行自成一类：{values}。</translation>
    </message>
    <message>
        <source>Between any two classes the log-odds is straight. Walk from A to B: is it straight for Class 2 against all the rest?</source>
        <translation>任意两类之间的对数几率都是直线。从 A 走到 B：类别 2 对其余所有类别的对数几率也是直线吗？</translation>
    </message>
    <message>
        <source>Both models have the right form, so with many points both reach the Bayes boundary. Its error of {{bayes_error}} is overlap, which no classifier can remove.</source>
        <translation>两种模型的形式都正确，样本多了都趋于贝叶斯边界。它 {{bayes_error}} 的错误率来自重叠，任何分类器都无法消除。</translation>
    </message>
    <message>
        <source>Both parabolas have the same $x^2$ term, so they bend alike.</source>
        <translation>两条抛物线的 $x^2$ 项相同，所以弯曲程度一样。</translation>
    </message>
    <message>
        <source>Both roads lead to Bayes</source>
        <translation>殊途同归于贝叶斯</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Boundary of {model}: {shape}</source>
        <translation>{model} 的边界：{shape}</translation>
    </message>
    <message>
        <source>Boundary of {one} and {other}: {shape}</source>
        <translation>{one} 与 {other} 的边界：{shape}</translation>
    </message>
    <message>
        <source>Boundary: {shape}</source>
        <translation>决策边界：{shape}</translation>
    </message>
    <message>
        <source>Breast Cancer Wisconsin (Diagnostic): W. Wolberg, O. Mangasarian, N. Street and W. Street, UCI Machine Learning Repository, CC BY 4.0.</source>
        <translation>Breast Cancer Wisconsin (Diagnostic)：W. Wolberg、O. Mangasarian、N. Street 和 W. Street，UCI Machine Learning Repository，CC BY 4.0。</translation>
    </message>
    <message>
        <source>Breast cancer (real data)</source>
        <translation>乳腺癌（真实数据）</translation>
    </message>
    <message>
        <source>Brier score</source>
        <translation>Brier 分数</translation>
    </message>
    <message>
        <source>But a small share of many healthy cases can outnumber all the ill. With a recall of {{recall}}, the precision is {{precision}}.</source>
        <translation>但健康者众多，其中一小部分就可能多过全部患者。召回率为 {{recall}} 时，精确率是 {{precision}}。</translation>
    </message>
    <message>
        <source>But the classes overlap, and the step is as sure beside the line as far from it.</source>
        <translation>但两类有重叠，而阶跃函数在直线旁边和在远处一样肯定。</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>By hand: back to the exact fit</source>
        <translation>手动：回到精确解</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>校准误差</translation>
    </message>
    <message>
        <source>Call a case positive when its probability is above a threshold, here {{threshold}}.</source>
        <translation>概率高于阈值（这里是 {{threshold}}）时，就判为正例。</translation>
    </message>
    <message>
        <source>Calling everyone healthy would be right 98% of the time. The recall tells more: the model finds {{recall}} of the ill.</source>
        <translation>把所有人都判为健康，也有 98% 的准确率。召回率更能说明问题：模型查出了 {{recall}} 的患者。</translation>
    </message>
    <message>
        <source>Can both red cells be emptied?</source>
        <translation>能让两个红格都变空吗？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cases in each bin</source>
        <translation>各区间的观测数</translation>
    </message>
    <message>
        <source>Cases in each row</source>
        <translation>每行的观测数</translation>
    </message>
    <message>
        <source>Change the number of “Points”.</source>
        <translation>改变“样本数”。</translation>
    </message>
    <message>
        <source>Change the sign, and each point pays a loss $\ell_i$, its cross-entropy. The losses add up to $-\log L$.</source>
        <translation>再取负号，每个样本就有一份损失 $\ell_i$，即它的交叉熵。损失之和为 $-\log L$。</translation>
    </message>
    <message>
        <source>Change “Shift scores”.</source>
        <translation>改变“平移得分”。</translation>
    </message>
    <message>
        <source>Change “Shift scores”. Both scores move, and their difference stays.</source>
        <translation>改变“平移得分”。两个得分都在变，差值不变。</translation>
    </message>
    <message>
        <source>Changed while presenting: keep it</source>
        <translation>演示时有改动：保留</translation>
    </message>
    <message>
        <source>Chi-squared</source>
        <translation>卡方</translation>
    </message>
    <message>
        <source>Choose a rival, then drag a point far away.</source>
        <translation>选择一个对照模型，再把一个点拖到远处。</translation>
    </message>
    <message>
        <source>Choose from 1 to {limit} features.</source>
        <translation>请选择 1 到 {limit} 个特征。</translation>
    </message>
    <message>
        <source>Choose only one of a count, a number of trials and a number of failures.</source>
        <translation>频数、试验次数和失败次数只能选其一。</translation>
    </message>
    <message>
        <source>Choose the panels</source>
        <translation>选择面板</translation>
    </message>
    <message>
        <source>Class $C_k$ has a density $p(x \mid C_k)$ and a prior probability $\pi_k$. Each bell is their product.</source>
        <translation>类别 $C_k$ 有密度 $p(x \mid C_k)$ 和先验概率 $\pi_k$。每条钟形曲线是两者之积。</translation>
    </message>
    <message>
        <source>Class 1 does. The log-odds curves up one way and down the other, so the boundary is a hyperbola.</source>
        <translation>类别 1。对数几率沿一个方向上弯，沿另一个方向下弯，所以边界是双曲线。</translation>
    </message>
    <message>
        <source>Class 1 is narrow, and its prior is {{prior[1]}}. Walk from A to B: does it win anywhere?</source>
        <translation>类别 1 很窄，先验概率为 {{prior[1]}}。从 A 走到 B，它有胜出的地方吗？</translation>
    </message>
    <message>
        <source>Class 1 is rare: its prior is {{prior[1]}}. Will the boundary still pass halfway between the means?</source>
        <translation>类别 1 很稀少，先验概率为 {{prior[1]}}。边界还会经过两个均值的中点吗？</translation>
    </message>
    <message>
        <source>Class 1’s height over Class 0’s is the odds, so its logarithm is the log-odds $z$.</source>
        <translation>类别 1 与类别 0 的高度之比就是几率，它的对数就是对数几率 $z$。</translation>
    </message>
    <message>
        <source>Class {name}</source>
        <translation>类别 {name}</translation>
    </message>
    <message>
        <source>Class “{name}” has no points. Draw some, or remove the class.</source>
        <translation>类别“{name}”没有样本。请画几个点，或删除该类别。</translation>
    </message>
    <message>
        <source>Class “{name}” has too few points for a covariance of its own.</source>
        <translation>类别“{name}”的样本太少，无法单独估计协方差矩阵。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Click a bin to light up its points.</source>
        <translation>点击一个区间，高亮其中的样本。</translation>
    </message>
    <message>
        <source>Click a bin, or drag the threshold along the ROC curve.</source>
        <translation>点击一个区间，或沿 ROC 曲线拖动阈值。</translation>
    </message>
    <message>
        <source>Click a point to see its share.</source>
        <translation>点击一个点，查看它所占的份额。</translation>
    </message>
    <message>
        <source>Click another point. A short stick means a large loss.</source>
        <translation>点击另一个点。竖线越短，损失越大。</translation>
    </message>
    <message>
        <source>Click another point. The worse it is fitted, the harder it pulls.</source>
        <translation>点击另一个点。拟合得越差，拉力越大。</translation>
    </message>
    <message>
        <source>Click other points.</source>
        <translation>点击其他的点。</translation>
    </message>
    <message>
        <source>Click the last bin to find its points. Then set “Degree” to 2.</source>
        <translation>点击最后一个区间，找到其中的样本，再把“次数”设为 2。</translation>
    </message>
    <message>
        <source>Click to hide this. The panel&apos;s menu brings it back.</source>
        <translation>点击即可隐藏，可在面板菜单中恢复。</translation>
    </message>
    <message>
        <source>Click “Fit the temperature”.</source>
        <translation>点击“拟合温度”。</translation>
    </message>
    <message>
        <source>Cloglog</source>
        <translation>Cloglog</translation>
    </message>
    <message>
        <source>Cloglog, from lopsided noise, is another sound choice.</source>
        <translation>Cloglog 来自不对称的噪声，也是合理的选择。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Codes that mean no value, such as 999, or age=999 for one column</source>
        <translation>表示缺失值的代码，如 999；只针对某一列时写作 age=999</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>Coefficients for {outcome}</source>
        <translation>{outcome} 的系数</translation>
    </message>
    <message>
        <source>Coefficients of {one} against {other}</source>
        <translation>{one} 相对于 {other} 的系数</translation>
    </message>
    <message>
        <source>Coefficients, against {outcome}</source>
        <translation>相对于 {outcome} 的系数</translation>
    </message>
    <message>
        <source>Coin tosses</source>
        <translation>抛硬币</translation>
    </message>
    <message>
        <source>Coin tosses in each column</source>
        <translation>每列抛硬币的次数</translation>
    </message>
    <message>
        <source>Collect the terms in $x$; $b$ is $b_1 - b_0$</source>
        <translation>按 $x$ 合并同类项；$b$ 即 $b_1 - b_0$</translation>
    </message>
    <message>
        <source>Collecting the terms in $p$ takes us from the odds back to the probability.</source>
        <translation>合并含 $p$ 的项，从几率回到概率。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Columns left out: {columns}.</source>
        <translation>未使用的列：{columns}。</translation>
    </message>
    <message>
        <source>Columns passed over (text, IDs, row numbers, constant or empty): {columns}.</source>
        <translation>略过的列（文本、编号、行号、常量或空列）：{columns}。</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Complementary log-log regression</source>
        <translation>互补双对数回归</translation>
    </message>
    <message>
        <source>Complete separation: a boundary classifies every point rightly.</source>
        <translation>完全分离：存在一条边界能将所有样本正确分类。</translation>
    </message>
    <message>
        <source>Confounding: hold concavity still</source>
        <translation>混杂：固定凹度再看</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Contour values</source>
        <translation>等高线数值</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>等高线</translation>
    </message>
    <message>
        <source>Controls on stage</source>
        <translation>演示时的控件</translation>
    </message>
    <message>
        <source>Copied to the clipboard</source>
        <translation>已复制到剪贴板</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy a panel</source>
        <translation>复制面板</translation>
    </message>
    <message>
        <source>Copy the coefficients</source>
        <translation>复制系数</translation>
    </message>
    <message>
        <source>Copy the equation as LaTeX</source>
        <translation>将方程复制为 LaTeX</translation>
    </message>
    <message>
        <source>Copy this view</source>
        <translation>复制此视图</translation>
    </message>
    <message>
        <source>Could the step’s slope lead us to a better line?</source>
        <translation>阶跃函数的斜率能指引我们找到更好的直线吗？</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>频数</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>Cross-entropy punishes confident mistakes</source>
        <translation>交叉熵重罚自信的错误</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Curves fitted to the points</source>
        <translation>拟合样本所得的曲线</translation>
    </message>
    <message>
        <source>Curves matched to the sigmoid</source>
        <translation>与 Sigmoid 函数对齐的曲线</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Degree of the polynomial</source>
        <translation>多项式的次数</translation>
    </message>
    <message>
        <source>Densities</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>推导</translation>
    </message>
    <message>
        <source>Descent crawls along a ravine. Centring and scaling the feature gives new weights, $w&apos;$ and $b&apos;$, whose bowl is rounder.</source>
        <translation>梯度下降在峡谷中寸步难行。把特征中心化并缩放，得到新的权重 $w&apos;$ 和 $b&apos;$，碗就圆多了。</translation>
    </message>
    <message>
        <source>Descent from the marker</source>
        <translation>从游标处开始下降</translation>
    </message>
    <message>
        <source>Descent never moves on the first, stalls on the second, and recovers on the third.</source>
        <translation>梯度下降在第一种上纹丝不动，在第二种上停滞不前，在第三种上得以纠正。</translation>
    </message>
    <message>
        <source>Descent step {step}, from z = {z} everywhere.</source>
        <translation>梯度下降第 {step} 步，起初处处 z = {z}。</translation>
    </message>
    <message>
        <source>Did we use the shape of the bells?</source>
        <translation>我们用到钟形曲线的形状了吗？</translation>
    </message>
    <message>
        <source>Differentiate</source>
        <translation>求导</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>Discard what you have typed?</source>
        <translation>放弃已输入的内容吗？</translation>
    </message>
    <message>
        <source>Divide by the numerator</source>
        <translation>上下同除以分子</translation>
    </message>
    <message>
        <source>Divide the top and the bottom by $e^{z_1}$.</source>
        <translation>分子分母同除以 $e^{z_1}$。</translation>
    </message>
    <message>
        <source>Divide through by $e^z$</source>
        <translation>分子分母同除以 $e^z$</translation>
    </message>
    <message>
        <source>Do the two agree everywhere in the limit?</source>
        <translation>取极限后，两者处处相等吗？</translation>
    </message>
    <message>
        <source>Does a tiny likelihood mean a bad fit?</source>
        <translation>似然极小，说明拟合得差吗？</translation>
    </message>
    <message>
        <source>Does any point change its predicted class?</source>
        <translation>有样本的预测类别改变了吗？</translation>
    </message>
    <message>
        <source>Does that make smoothness a clue of its own?</source>
        <translation>这说明光滑度本身就是一条线索吗？</translation>
    </message>
    <message>
        <source>Does the model change?</source>
        <translation>模型变了吗？</translation>
    </message>
    <message>
        <source>Does the model mean what it says?</source>
        <translation>模型说的概率可信吗？</translation>
    </message>
    <message>
        <source>Does the probability rise in equal steps?</source>
        <translation>概率每次的增量相等吗？</translation>
    </message>
    <message>
        <source>Does {codes} mean that there is no value? If not, clear the field Missing.</source>
        <translation>{codes} 表示缺失值吗？如果不是，请清空“缺失值”一栏。</translation>
    </message>
    <message>
        <source>Drag Class 2 in among the others.</source>
        <translation>把类别 2 拖到其他类别中间。</translation>
    </message>
    <message>
        <source>Drag a handle to make Class 1 narrower from left to right, then wider: ellipse, then hyperbola.</source>
        <translation>拖动控制点，让类别 1 在水平方向上先变窄、再变宽：先得到椭圆，再得到双曲线。</translation>
    </message>
    <message>
        <source>Drag a mean, an ellipse’s handle or the probe.</source>
        <translation>拖动均值、椭圆的控制点或探针。</translation>
    </message>
    <message>
        <source>Drag a mean, or an ellipse’s handle. The boundary stays straight.</source>
        <translation>拖动均值或椭圆的控制点，边界始终是直线。</translation>
    </message>
    <message>
        <source>Drag a mean, or the marker on the curve.</source>
        <translation>拖动均值，或曲线上的游标。</translation>
    </message>
    <message>
        <source>Drag a ring to the score −1. Now squared error learns too.</source>
        <translation>把一个圆环拖到得分 −1 处。现在平方误差也能学习了。</translation>
    </message>
    <message>
        <source>Drag along the curve</source>
        <translation>沿曲线拖动</translation>
    </message>
    <message>
        <source>Drag along the scale</source>
        <translation>沿刻度拖动</translation>
    </message>
    <message>
        <source>Drag along the slice</source>
        <translation>沿截线拖动</translation>
    </message>
    <message>
        <source>Drag an end of the slice, or the marker on the curve.</source>
        <translation>拖动截线的端点，或曲线上的游标。</translation>
    </message>
    <message>
        <source>Drag and turn the line. Then press E for the exact fit, whose loss is {{best_loss}}.</source>
        <translation>拖动并旋转直线，再按 E 查看精确解，其损失为 {{best_loss}}。</translation>
    </message>
    <message>
        <source>Drag any marker, and follow the numbers down the lines.</source>
        <translation>拖动任一游标，逐行查看数值。</translation>
    </message>
    <message>
        <source>Drag handles and pan</source>
        <translation>拖动控制点和平移</translation>
    </message>
    <message>
        <source>Drag me</source>
        <translation>拖动我</translation>
    </message>
    <message>
        <source>Drag one mean onto the other. The branches become two crossing lines.</source>
        <translation>把一个均值拖到另一个上，双曲线的两支就变成两条相交直线。</translation>
    </message>
    <message>
        <source>Drag the bell across the threshold</source>
        <translation>把钟形曲线拖过阈值</translation>
    </message>
    <message>
        <source>Drag the classes apart, until a line splits them.</source>
        <translation>把两类拖开，直到一条直线能分开它们。</translation>
    </message>
    <message>
        <source>Drag the far point back. Only the line’s boundary moves.</source>
        <translation>把远处的点拖回来。只有直线的边界会移动。</translation>
    </message>
    <message>
        <source>Drag the handles to slide and tilt the curve. How large can you make the likelihood?</source>
        <translation>拖动控制点，平移曲线或改变陡度。你能让似然达到多大？</translation>
    </message>
    <message>
        <source>Drag the line to fit it by hand</source>
        <translation>拖动直线，手动拟合</translation>
    </message>
    <message>
        <source>Drag the line, click a point, or click the surface.</source>
        <translation>拖动直线，点击样本点，或点击曲面。</translation>
    </message>
    <message>
        <source>Drag the marker along the curve.</source>
        <translation>沿曲线拖动游标。</translation>
    </message>
    <message>
        <source>Drag the marker along the loss.</source>
        <translation>沿损失曲线拖动游标。</translation>
    </message>
    <message>
        <source>Drag the marker far to the right.</source>
        <translation>把游标向右拖到很远处。</translation>
    </message>
    <message>
        <source>Drag the marker on the curve or on any scale.</source>
        <translation>拖动曲线或任一刻度上的游标。</translation>
    </message>
    <message>
        <source>Drag the marker outwards.</source>
        <translation>把游标向外拖。</translation>
    </message>
    <message>
        <source>Drag the marker through the bend.</source>
        <translation>把游标拖过拐弯处。</translation>
    </message>
    <message>
        <source>Drag the marker to the other side. The two probabilities change places.</source>
        <translation>把游标拖到另一侧，两个概率就会互换。</translation>
    </message>
    <message>
        <source>Drag the marker to the right. Softplus straightens as its slope nears 1.</source>
        <translation>把游标向右拖。斜率接近 1 时，Softplus 逐渐变直。</translation>
    </message>
    <message>
        <source>Drag the marker to where the bells cross.</source>
        <translation>把游标拖到两条曲线的交点。</translation>
    </message>
    <message>
        <source>Drag the marker to where the dashed curve is lowest.</source>
        <translation>把游标拖到虚线的最低处。</translation>
    </message>
    <message>
        <source>Drag the marker, and follow its reflection.</source>
        <translation>拖动游标，观察它的对称点。</translation>
    </message>
    <message>
        <source>Drag the marker, and look for a threshold that makes both high.</source>
        <translation>拖动游标，找找有没有让两者都高的阈值。</translation>
    </message>
    <message>
        <source>Drag the marker, and watch the tangent.</source>
        <translation>拖动游标，观察切线。</translation>
    </message>
    <message>
        <source>Drag the mean of Class 1. The boundary stays an ellipse.</source>
        <translation>拖动类别 1 的均值，边界始终是椭圆。</translation>
    </message>
    <message>
        <source>Drag the probe across the line, and watch its score change sign.</source>
        <translation>把探针拖过直线，观察得分如何变号。</translation>
    </message>
    <message>
        <source>Drag the probe along concavity. The left curve shifts, but never slopes upwards.</source>
        <translation>沿凹度拖动探针。左图的曲线会移动，但始终不会向右上升。</translation>
    </message>
    <message>
        <source>Drag the probe from 4 to 5, and then to 6.</source>
        <translation>把探针从 4 拖到 5，再拖到 6。</translation>
    </message>
    <message>
        <source>Drag the probe in any plot, and the others follow.</source>
        <translation>在任一幅图中拖动探针，其他图随之变化。</translation>
    </message>
    <message>
        <source>Drag the probe in either plot. Only that feature’s bar changes its length.</source>
        <translation>在任一幅图中拖动探针，只有该特征的条形会改变长度。</translation>
    </message>
    <message>
        <source>Drag the probe slowly across the line.</source>
        <translation>把探针慢慢拖过直线。</translation>
    </message>
    <message>
        <source>Drag the probe to read the model there</source>
        <translation>拖动探针，查看模型在该处的输出</translation>
    </message>
    <message>
        <source>Drag the probe to the middle. The separate fits fall short.</source>
        <translation>把探针拖到中间，单独拟合的概率之和就不够了。</translation>
    </message>
    <message>
        <source>Drag the probe to where the probability is one half.</source>
        <translation>把探针拖到概率为一半的位置。</translation>
    </message>
    <message>
        <source>Drag the probe to where the three regions meet. Each class gets about $1/3$.</source>
        <translation>把探针拖到三个区域的交汇处，每类的概率约为 $1/3$。</translation>
    </message>
    <message>
        <source>Drag the probe, and find where the coin is fair.</source>
        <translation>拖动探针，找出硬币两面机会均等的位置。</translation>
    </message>
    <message>
        <source>Drag the probe, and watch the classes share the probability.</source>
        <translation>拖动探针，观察各类如何分配概率。</translation>
    </message>
    <message>
        <source>Drag the probe, and watch the interval under the plot.</source>
        <translation>拖动探针，观察图下方的区间。</translation>
    </message>
    <message>
        <source>Drag the probe. The log-odds climbs at a steady rate, and the probability does not.</source>
        <translation>拖动探针。对数几率匀速上升，概率则不然。</translation>
    </message>
    <message>
        <source>Drag the start to the star, and watch the curve fit the points.</source>
        <translation>把起点拖到星标处，观察曲线如何贴合样本。</translation>
    </message>
    <message>
        <source>Drag the start to the star.</source>
        <translation>把起点拖到星标处。</translation>
    </message>
    <message>
        <source>Drag the start.</source>
        <translation>拖动起点。</translation>
    </message>
    <message>
        <source>Drag the top marker from 0.2 to 0.8. The log-odds only changes its sign.</source>
        <translation>把最上面的游标从 0.2 拖到 0.8，对数几率只是变了符号。</translation>
    </message>
    <message>
        <source>Drag the top marker towards 1.</source>
        <translation>把最上面的游标拖向 1。</translation>
    </message>
    <message>
        <source>Drag this end of the slice</source>
        <translation>拖动截线的这一端</translation>
    </message>
    <message>
        <source>Drag to change {name}. The other plots follow.</source>
        <translation>拖动以改变 {name}，其他图随之变化。</translation>
    </message>
    <message>
        <source>Drag to compare the curves at another score</source>
        <translation>拖动以在其他得分处比较曲线</translation>
    </message>
    <message>
        <source>Drag to move the mean of {name}</source>
        <translation>拖动以移动 {name} 的均值</translation>
    </message>
    <message>
        <source>Drag to scrub through training</source>
        <translation>拖动以回看训练过程</translation>
    </message>
    <message>
        <source>Drag to set the threshold</source>
        <translation>拖动以设置阈值</translation>
    </message>
    <message>
        <source>Drag to slide the slice</source>
        <translation>拖动以平移截线</translation>
    </message>
    <message>
        <source>Drag to start from another score</source>
        <translation>拖动以从其他得分出发</translation>
    </message>
    <message>
        <source>Drag to stretch and turn {name}</source>
        <translation>拖动以拉伸和旋转 {name}</translation>
    </message>
    <message>
        <source>Drag to widen or narrow the noise</source>
        <translation>拖动以放宽或收窄噪声</translation>
    </message>
    <message>
        <source>Drag w to turn the line and make it steeper</source>
        <translation>拖动 w，转动直线并改变陡度</translation>
    </message>
    <message>
        <source>Drag, or click elsewhere, to start from there</source>
        <translation>拖动或点击别处，从那里出发</translation>
    </message>
    <message>
        <source>Draw at the probe</source>
        <translation>在探针处绘制</translation>
    </message>
    <message>
        <source>Draw points</source>
        <translation>绘制样本点</translation>
    </message>
    <message>
        <source>Draw with</source>
        <translation>绘制类别</translation>
    </message>
    <message>
        <source>Draw with the mouse, or press Enter at the probe. Esc stops drawing.</source>
        <translation>用鼠标绘制，或按 Enter 在探针处绘制。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Drawn intervals</source>
        <translation>区间图示</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>Each class at the probe</source>
        <translation>探针处的各个类别</translation>
    </message>
    <message>
        <source>Each class has a density</source>
        <translation>每一类都有自己的密度</translation>
    </message>
    <message>
        <source>Each class has its own covariance $\Sigma_k$. What shape will the boundary have?</source>
        <translation>每一类有自己的协方差矩阵 $\Sigma_k$。边界会是什么形状？</translation>
    </message>
    <message>
        <source>Each column is {count:,} tosses.</source>
        <translation>每列抛掷 {count:,} 次。</translation>
    </message>
    <message>
        <source>Each faint line is the logistic fit to another sample. With few points, luck matters.</source>
        <translation>每条淡色直线是对另一组样本的 Logistic 拟合。样本少时，运气很重要。</translation>
    </message>
    <message>
        <source>Each feature moves that up or down. The sum is the score $z$, here {{probe_z}}.</source>
        <translation>每个特征使它升高或降低。总和就是得分 $z$，这里是 {{probe_z}}。</translation>
    </message>
    <message>
        <source>Each fitted against the rest: the sum is {sum}</source>
        <translation>各自对其余类别拟合：总和为 {sum}</translation>
    </message>
    <message>
        <source>Each label is a Bernoulli trial</source>
        <translation>每个标签是一次伯努利试验</translation>
    </message>
    <message>
        <source>Each of its steps solves a system in all the weights. With millions of them, that costs too much.</source>
        <translation>它每一步都要解一个关于全部权重的方程组。权重数以百万计时，代价太高。</translation>
    </message>
    <message>
        <source>Each place has a mean cross-entropy $J$, drawn as contours. At the start it is {{mean_loss}}.</source>
        <translation>每个位置都有一个平均交叉熵 $J$，用等高线表示。起点处为 {{mean_loss}}。</translation>
    </message>
    <message>
        <source>Each point also pulls the pair $(w, b)$ in a direction of its own.</source>
        <translation>每个样本也把 $(w, b)$ 拉向各自的方向。</translation>
    </message>
    <message>
        <source>Each point has two features, $x_1$ and $x_2$, and belongs to one of two classes. Which class should a new point get?</source>
        <translation>每个样本有两个特征 $x_1$ 和 $x_2$，属于两类之一。新来的样本该归入哪一类？</translation>
    </message>
    <message>
        <source>Each point pulls by its error</source>
        <translation>每个样本的拉力取决于它的误差</translation>
    </message>
    <message>
        <source>Each point’s loss</source>
        <translation>每个样本的损失</translation>
    </message>
    <message>
        <source>Each point’s loss, and how hard it pulls</source>
        <translation>每个样本的损失与拉力</translation>
    </message>
    <message>
        <source>Each point’s loss: the cross-entropy</source>
        <translation>每个样本的损失：交叉熵</translation>
    </message>
    <message>
        <source>Each point’s probability</source>
        <translation>每个样本的概率</translation>
    </message>
    <message>
        <source>Each point’s pull</source>
        <translation>每个样本的拉力</translation>
    </message>
    <message>
        <source>Each rate is measured within one class, so rarity does not move the ROC curve. Its area is {{auc}}, about as before.</source>
        <translation>两个比率各在一类之内计算，所以类别稀有并不改变 ROC 曲线。其面积为 {{auc}}，与之前相近。</translation>
    </message>
    <message>
        <source>Each row has “{label}” successes and “{column}” failures, {cases:,} cases in all.</source>
        <translation>每行有“{label}”次成功和“{column}”次失败，共 {cases:,} 个观测。</translation>
    </message>
    <message>
        <source>Each row has “{label}” successes out of “{column}”, {cases:,} cases in all.</source>
        <translation>每行在“{column}”次试验中有“{label}”次成功，共 {cases:,} 个观测。</translation>
    </message>
    <message>
        <source>Each row is one case</source>
        <translation>每行是一个观测</translation>
    </message>
    <message>
        <source>Each row is taken as one case, though “{column}” may say how many it stands for.</source>
        <translation>每行按一个观测处理，但“{column}”可能是它代表的观测数。</translation>
    </message>
    <message>
        <source>Each row stands for as many cases as “{column}” says.</source>
        <translation>每行代表的观测数由“{column}”给出。</translation>
    </message>
    <message>
        <source>Each row stands for “{column}” cases, {cases:,} in all.</source>
        <translation>每行代表“{column}”个观测，共 {cases:,} 个。</translation>
    </message>
    <message>
        <source>Each step subtracts the gradient times a learning rate $\eta$: $w \leftarrow w - \eta \nabla J$. The steps shorten as the ground levels.</source>
        <translation>每一步减去梯度与学习率 $\eta$ 之积：$w \leftarrow w - \eta \nabla J$。地势越平，步子越小。</translation>
    </message>
    <message>
        <source>Each stick is the probability that the curve gives to the label that we really saw. A long stick is a good prediction.</source>
        <translation>每根竖线是曲线赋予实际标签的概率。竖线越长，预测越好。</translation>
    </message>
    <message>
        <source>Each unit multiplies the odds by the odds ratio $e^w$. At $x = {{x}}$ they are {{probe_odds}}.</source>
        <translation>每增加一个单位，几率都乘以几率比 $e^w$。在 $x = {{x}}$ 处，几率为 {{probe_odds}}。</translation>
    </message>
    <message>
        <source>Edit this lesson</source>
        <translation>编辑此课程</translation>
    </message>
    <message>
        <source>Edit this step</source>
        <translation>编辑此步骤</translation>
    </message>
    <message>
        <source>Edit this step…</source>
        <translation>编辑此步骤…</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>效应</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>End {letter}</source>
        <translation>端点 {letter}</translation>
    </message>
    <message>
        <source>End {letter} of the slice</source>
        <translation>截线的端点 {letter}</translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation>擦除样本点</translation>
    </message>
    <message>
        <source>Error on all possible points</source>
        <translation>所有可能样本上的错误率</translation>
    </message>
    <message>
        <source>Error, p − y</source>
        <translation>误差 p − y</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>Even so, every softmax probability is the sigmoid of its log-odds.</source>
        <translation>即便如此，Softmax 的每个概率仍是其对数几率的 Sigmoid 函数。</translation>
    </message>
    <message>
        <source>Every case with {where} is “{name}”.</source>
        <translation>满足 {where} 的观测都是“{name}”。</translation>
    </message>
    <message>
        <source>Every factor of the likelihood is less than 1. Guess the likelihood of the best line for these {{cases}} points.</source>
        <translation>似然的每个因子都小于 1。猜猜看，对这 {{cases}} 个样本，最优直线的似然是多少？</translation>
    </message>
    <message>
        <source>Every label is “{name}”. A classifier needs at least two classes.</source>
        <translation>所有标签都是“{name}”。分类器至少需要两个类别。</translation>
    </message>
    <message>
        <source>Every posterior is a sigmoid</source>
        <translation>后验概率都是 Sigmoid 函数</translation>
    </message>
    <message>
        <source>Every row meets “{test}”, so none is left to fit.</source>
        <translation>所有行都满足“{test}”，没有剩余的行可供拟合。</translation>
    </message>
    <message>
        <source>Every threshold at once</source>
        <translation>一次看遍所有阈值</translation>
    </message>
    <message>
        <source>Every z is ±∞.</source>
        <translation>所有 z 都是 ±∞。</translation>
    </message>
    <message>
        <source>Everywhere but at $z = 0$. There the step is 0, as the closed dot shows, while every sigmoid is $1/2$.</source>
        <translation>除 $z = 0$ 外处处相等。在该点，阶跃函数取 0（见实心点），而每条 Sigmoid 曲线都取 $1/2$。</translation>
    </message>
    <message>
        <source>Expand it; $b_k$ holds all that has no $x$</source>
        <translation>展开；不含 $x$ 的项归入 $b_k$</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export Python script</source>
        <translation>导出 Python 脚本</translation>
    </message>
    <message>
        <source>Export animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>Export figure</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Export points</source>
        <translation>导出样本</translation>
    </message>
    <message>
        <source>Export slides</source>
        <translation>导出幻灯片</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>假正例率</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>分布族</translation>
    </message>
    <message>
        <source>Far points fade.</source>
        <translation>远处的点变淡。</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>占满窗口</translation>
    </message>
    <message>
        <source>Fill the window with this panel</source>
        <translation>让此面板占满窗口</translation>
    </message>
    <message>
        <source>First see how its loss changes with its probability $p$.</source>
        <translation>先求损失怎样随概率 $p$ 变化。</translation>
    </message>
    <message>
        <source>First training step</source>
        <translation>回到训练起点</translation>
    </message>
    <message>
        <source>Fit by hand</source>
        <translation>手动拟合</translation>
    </message>
    <message>
        <source>Fit summary</source>
        <translation>拟合摘要</translation>
    </message>
    <message>
        <source>Fit the temperature</source>
        <translation>拟合温度</translation>
    </message>
    <message>
        <source>Fit to data</source>
        <translation>缩放至数据范围</translation>
    </message>
    <message>
        <source>Fits to other samples</source>
        <translation>对其他样本的拟合</translation>
    </message>
    <message>
        <source>Fitted Gaussians</source>
        <translation>拟合的高斯分布</translation>
    </message>
    <message>
        <source>Fitted to the same points, probit and the sigmoid can hardly be told apart. Where could they differ?</source>
        <translation>拟合同一组样本时，Probit 和 Sigmoid 函数几乎无法区分。它们可能在哪里不同？</translation>
    </message>
    <message>
        <source>Fitting $T$ on unseen points repairs a model that is too sure or too timid, but not one of the wrong form.</source>
        <translation>在测试样本上拟合 $T$，能纠正过于自信或过于保守的模型，但纠正不了形式错误的模型。</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>正在拟合…</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>优化算法</translation>
    </message>
    <message>
        <source>Follow the probe</source>
        <translation>跟随探针</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Formula, in LaTeX</source>
        <translation>公式（LaTeX）</translation>
    </message>
    <message>
        <source>From Bayes to the sigmoid</source>
        <translation>从贝叶斯到 Sigmoid 函数</translation>
    </message>
    <message>
        <source>From a probability to a decision</source>
        <translation>从概率到决策</translation>
    </message>
    <message>
        <source>From linear log-odds to the sigmoid</source>
        <translation>从线性的对数几率到 Sigmoid 函数</translation>
    </message>
    <message>
        <source>From the likelihood to the cross-entropy</source>
        <translation>从似然到交叉熵</translation>
    </message>
    <message>
        <source>From the step to the sigmoid</source>
        <translation>从阶跃函数到 Sigmoid 函数</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>高斯</translation>
    </message>
    <message>
        <source>Gaussian classes with one covariance give exactly logistic regression. The sigmoid follows from Bayes’ theorem.</source>
        <translation>各类服从协方差相同的高斯分布，恰好得到 Logistic 回归。Sigmoid 函数是贝叶斯定理的推论。</translation>
    </message>
    <message>
        <source>Give logistic regression $x_1^2$, $x_1 x_2$ and $x_2^2$ as features. At degree {{degree}} its true error is {{true_error}}.</source>
        <translation>把 $x_1^2$、$x_1 x_2$ 和 $x_2^2$ 作为特征交给 Logistic 回归。次数为 {{degree}} 时，泛化误差是 {{true_error}}。</translation>
    </message>
    <message>
        <source>Give the model the squares</source>
        <translation>把平方项交给模型</translation>
    </message>
    <message>
        <source>Give the points X and their labels y, with any counts. Or give only a file or a frame, and name its columns.</source>
        <translation>请提供样本 X 及其标签 y（可附频数）；或者只提供文件或数据框，并指定其中的列。</translation>
    </message>
    <message>
        <source>Go back to the hard decision $H(z)$. What if some noise $\varepsilon$ is added to the score first?</source>
        <translation>回到硬判决 $H(z)$。如果先给得分加上噪声 $\varepsilon$ 呢？</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>转到下一个面板</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>Gradient, Σ (p − y) x</source>
        <translation>梯度 Σ (p − y) x</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>随机猜测</translation>
    </message>
    <message>
        <source>Gumbel</source>
        <translation>Gumbel</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>控制点</translation>
    </message>
    <message>
        <source>Handles for a fit by hand</source>
        <translation>手动拟合的控制点</translation>
    </message>
    <message>
        <source>Handles for the means</source>
        <translation>均值控制点</translation>
    </message>
    <message>
        <source>Handles for the spreads</source>
        <translation>标准差控制点</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Heavy tails bend the log-odds</source>
        <translation>重尾使对数几率弯曲</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Held as at the last step: {weights}</source>
        <translation>固定在最后一步的值：{weights}</translation>
    </message>
    <message>
        <source>Held at their best: {weights}</source>
        <translation>固定在最优值：{weights}</translation>
    </message>
    <message>
        <source>Here 6 points of mixed classes lie exactly on the dividing line, so accuracy is only {{accuracy}}. Is there a best fit?</source>
        <translation>这里有 6 个类别不一的样本恰好落在分界线上，所以准确率只有 {{accuracy}}。存在最优解吗？</translation>
    </message>
    <message>
        <source>Here a line gets every point right. The loss falls for ever towards 0.</source>
        <translation>这里一条直线就能分对所有样本。损失不断下降，趋于 0。</translation>
    </message>
    <message>
        <source>Here are the same pulls on the weights, laid tip to tail in a chain.</source>
        <translation>把这些作用在权重上的拉力首尾相接，连成一串。</translation>
    </message>
    <message>
        <source>Here each class is the wider one in some direction. Who wins far to the left?</source>
        <translation>这里每一类都在某个方向上更宽。在左边很远处，哪一类胜出？</translation>
    </message>
    <message>
        <source>Here each point has one feature $x$, and a label $y$ that is 0 or 1. The larger $x$ is, the more often the label is 1.</source>
        <translation>这里每个样本有一个特征 $x$ 和一个取 0 或 1 的标签 $y$。$x$ 越大，标签越常为 1。</translation>
    </message>
    <message>
        <source>Here is texture, on the log-odds scale, where the model is a straight line. Another sample of tumours would give another line. Where would they differ most?</source>
        <translation>这是纹理（texture）。在对数几率尺度上，模型是直线。换一批肿瘤，直线也会变。哪里变得最多？</translation>
    </message>
    <message>
        <source>Here the true log-odds is quadratic, but the model is linear. It grows ever surer of Class 1 where Class 0 has taken over again.</source>
        <translation>这里真实的对数几率是二次的，模型却是线性的。在类别 0 重新占优的地方，它反而越来越确信是类别 1。</translation>
    </message>
    <message>
        <source>Hide all</source>
        <translation>全部隐藏</translation>
    </message>
    <message>
        <source>Hide answer</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>高亮</translation>
    </message>
    <message>
        <source>Hold the radius still too, and smoothness matters again. Its coefficient is now {{w[mean smoothness]}}, and its sign has changed back.</source>
        <translation>再固定半径，光滑度又起作用了。它的系数现在是 {{w[mean smoothness]}}，符号又变了回来。</translation>
    </message>
    <message>
        <source>How does this help a computer?</source>
        <translation>这对计算机有什么用？</translation>
    </message>
    <message>
        <source>How large must the penalty be?</source>
        <translation>惩罚要多大才够？</translation>
    </message>
    <message>
        <source>How steep can the sigmoid get?</source>
        <translation>Sigmoid 函数最陡能有多陡？</translation>
    </message>
    <message>
        <source>However many features there are, this one score passes through one sigmoid, and gives {{probe_p}}.</source>
        <translation>无论有多少特征，都是这一个得分经过一个 Sigmoid 函数，得到 {{probe_p}}。</translation>
    </message>
    <message>
        <source>Imbalanced classes</source>
        <translation>类别不平衡</translation>
    </message>
    <message>
        <source>Import options…</source>
        <translation>导入选项…</translation>
    </message>
    <message>
        <source>Import {name}</source>
        <translation>导入 {name}</translation>
    </message>
    <message>
        <source>In practice we have only points, here {{cases}}. The true error is the share of mistakes on all possible points, and the Bayes boundary has the least.</source>
        <translation>实际中我们只有样本，这里是 {{cases}} 个。泛化误差是在所有可能样本上的错误率，以贝叶斯边界的为最小。</translation>
    </message>
    <message>
        <source>In the hard step. The model claims certainty even in the gap, where it has seen nothing.</source>
        <translation>变成阶跃函数。即使在没见过任何样本的空隙里，模型也声称完全确定。</translation>
    </message>
    <message>
        <source>In “{column}”, the mark in {value} could be a decimal mark or group thousands.</source>
        <translation>在“{column}”中，{value} 里的符号可能是小数点，也可能是千位分隔符。</translation>
    </message>
    <message>
        <source>In “{column}”, {value} is read with “{mark}” as the decimal mark.</source>
        <translation>在“{column}”中，读取 {value} 时以“{mark}”为小数点。</translation>
    </message>
    <message>
        <source>Independent labels multiply</source>
        <translation>标签独立，概率相乘</translation>
    </message>
    <message>
        <source>Insert a line above</source>
        <translation>在上方插入一行</translation>
    </message>
    <message>
        <source>Insert a live number</source>
        <translation>插入实时数值</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>Intervals and p are Wald’s. LR is the likelihood-ratio test of dropping a term.</source>
        <translation>区间和 p 值按 Wald 法计算。LR 是去掉该项的似然比检验。</translation>
    </message>
    <message>
        <source>Is that still logistic regression?</source>
        <translation>这还是 Logistic 回归吗？</translation>
    </message>
    <message>
        <source>It adds $w$ to the log-odds. In the ratio of the new odds to the old, everything else cancels.</source>
        <translation>对数几率增加 $w$。新旧几率相除，其余各项都约掉了。</translation>
    </message>
    <message>
        <source>It assumes more, and here the assumption is true.</source>
        <translation>它的假设更强，而这里假设恰好成立。</translation>
    </message>
    <message>
        <source>It closes. The points still pull, but the pulls balance, so the predicted probabilities add up to the number of points in Class 1.</source>
        <translation>首尾闭合。样本仍在拉，但拉力平衡了，所以预测概率之和等于类别 1 的样本数。</translation>
    </message>
    <message>
        <source>It is correlated with $x_1$, so it helps to cancel the noise there.</source>
        <translation>它与 $x_1$ 相关，有助于抵消后者的噪声。</translation>
    </message>
    <message>
        <source>It is the mirror image, because $\sigma({-z}) = 1 - \sigma(z)$. Together, {{p}} and {{q}} make 1.</source>
        <translation>恰好是镜像，因为 $\sigma({-z}) = 1 - \sigma(z)$。{{p}} 与 {{q}} 之和为 1。</translation>
    </message>
    <message>
        <source>It is zero only if the covariances are equal</source>
        <translation>仅当协方差相等时才为零</translation>
    </message>
    <message>
        <source>It is {{likelihood}}. A computer already rounds $10^{-324}$ to 0, but a loss of {{loss}} is safe.</source>
        <translation>是 {{likelihood}}。计算机连 $10^{-324}$ 都会舍入为 0，而 {{loss}} 这样的损失算起来毫无问题。</translation>
    </message>
    <message>
        <source>Its area beyond the threshold</source>
        <translation>超过阈值的面积</translation>
    </message>
    <message>
        <source>Its sigmoid</source>
        <translation>再取 Sigmoid</translation>
    </message>
    <message>
        <source>Its tails fall more slowly, so far enough out it always wins.</source>
        <translation>它的尾部下降得慢，所以只要足够远，总是它胜出。</translation>
    </message>
    <message>
        <source>Judge on</source>
        <translation>评估数据</translation>
    </message>
    <message>
        <source>Keep out of the fit, and score, the rows in which</source>
        <translation>满足以下条件的行不参与拟合，只用于评估</translation>
    </message>
    <message>
        <source>Keep this scene in this step</source>
        <translation>将此场景存入当前步骤</translation>
    </message>
    <message>
        <source>Keep writing</source>
        <translation>继续编辑</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>L2 惩罚</translation>
    </message>
    <message>
        <source>LDA</source>
        <translation>LDA</translation>
    </message>
    <message>
        <source>LDA assumes one covariance, so it can only draw a line.</source>
        <translation>LDA 假设各类协方差相同，所以只能画出直线。</translation>
    </message>
    <message>
        <source>LR p</source>
        <translation>LR p</translation>
    </message>
    <message>
        <source>LR χ² (df)</source>
        <translation>LR χ² (df)</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Label, 0 or 1</source>
        <translation>标签（0 或 1）</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Learning the noise</source>
        <translation>把噪声也学了进去</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>最小二乘</translation>
    </message>
    <message>
        <source>Least squares punishes a point for being too right, and tilts its line at the cost of the others.</source>
        <translation>最小二乘法却会惩罚“对得过头”的样本，不惜牺牲其他样本而让直线倾斜。</translation>
    </message>
    <message>
        <source>Leave out {name}</source>
        <translation>去掉 {name}</translation>
    </message>
    <message>
        <source>Leave this empty to keep the last words.</source>
        <translation>留空则沿用之前的文字。</translation>
    </message>
    <message>
        <source>Length of the weights, ‖w‖</source>
        <translation>权重的范数 ‖w‖</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Let the costs choose</source>
        <translation>让代价来决定</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Light up bin</source>
        <translation>高亮区间</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>似然</translation>
    </message>
    <message>
        <source>Likelihood and cross-entropy</source>
        <translation>似然与交叉熵</translation>
    </message>
    <message>
        <source>Likelihood of the exact fit</source>
        <translation>精确解的似然</translation>
    </message>
    <message>
        <source>Likelihood-ratio tests</source>
        <translation>似然比检验</translation>
    </message>
    <message>
        <source>Likelihood-ratio tests, each term dropped in turn:</source>
        <translation>似然比检验（依次去掉每一项）：</translation>
    </message>
    <message>
        <source>Line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>Line {line} could be a point, or could number the columns.</source>
        <translation>第 {line} 行可能是一个数据点，也可能是各列的编号。</translation>
    </message>
    <message>
        <source>Line {line} is not in LIBSVM&apos;s format, as the first are.</source>
        <translation>第 {line} 行与开头几行不同，不是 LIBSVM 格式。</translation>
    </message>
    <message>
        <source>Line {line} names the columns. Line {other} (“{text}”) could too, and is left out.</source>
        <translation>第 {line} 行用作列名。第 {other} 行（“{text}”）也可能是列名，已略去。</translation>
    </message>
    <message>
        <source>Line {line} names {names} columns, but the rows below it have {cells} cells. Either it is no header, or cells such as 0,5 or 2,500 or red fox need quotes.</source>
        <translation>第 {line} 行给出 {names} 个列名，但其下各行有 {cells} 个单元格。要么该行不是表头，要么 0,5、2,500 或 red fox 这样的单元格需要加引号。</translation>
    </message>
    <message>
        <source>Line {line}: the fit never saw “{value}” in “{column}”. It knows: {levels}.</source>
        <translation>第 {line} 行：拟合时从未见过“{column}”中的“{value}”。已知的水平有：{levels}。</translation>
    </message>
    <message>
        <source>Line {line}: the proportion {value} in “{column}” is no whole number of successes out of {trials}.</source>
        <translation>第 {line} 行：“{column}”中的比例 {value} 在 {trials} 次试验中不对应整数次成功。</translation>
    </message>
    <message>
        <source>Line {line}: {reason}</source>
        <translation>第 {line} 行：{reason}</translation>
    </message>
    <message>
        <source>Line {line}: {value:g} in “{column}” is too large. The limit is {limit:g}.</source>
        <translation>第 {line} 行：“{column}”中的 {value:g} 过大，上限为 {limit:g}。</translation>
    </message>
    <message>
        <source>Line {line}: {value} in “{column}” cannot be a count. Counts are whole numbers from 0 to {limit:,}.</source>
        <translation>第 {line} 行：“{column}”中的 {value} 不能作为频数。频数须是 0 到 {limit:,} 的整数。</translation>
    </message>
    <message>
        <source>Line {line}: “{column}” has more successes ({successes}) than “{trials}” has trials ({count}).</source>
        <translation>第 {line} 行：“{column}”的成功次数（{successes}）多于“{trials}”的试验次数（{count}）。</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translation>第 {number} 行</translation>
    </message>
    <message>
        <source>Linear discriminant analysis</source>
        <translation>线性判别分析</translation>
    </message>
    <message>
        <source>Linear discriminant analysis (LDA) estimates the Gaussians, and puts them into the formulas.</source>
        <translation>线性判别分析（LDA）先估计高斯分布，再代入公式。</translation>
    </message>
    <message>
        <source>Lines are aligned at their equals signs. Strike a term out with \cancel, and colour it with \textcolor and a role: positive, negative or model.</source>
        <translation>各行按等号对齐。用 \cancel 划掉一项；用 \textcolor 加角色名（positive、negative 或 model）为它着色。</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>连接函数</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>对数似然</translation>
    </message>
    <message>
        <source>Log-likelihood: {value:.4f}</source>
        <translation>对数似然：{value:.4f}</translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation>对数几率</translation>
    </message>
    <message>
        <source>Log-odds at the probe</source>
        <translation>探针处的对数几率</translation>
    </message>
    <message>
        <source>Log-odds of {outcome} against {base}:</source>
        <translation>{outcome} 相对于 {base} 的对数几率：</translation>
    </message>
    <message>
        <source>Log-odds z</source>
        <translation>对数几率 z</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logistic</translation>
    </message>
    <message>
        <source>Logistic noise draws exactly the sigmoid. Gaussian noise draws a rival, called probit.</source>
        <translation>Logistic 噪声恰好画出 Sigmoid 函数。高斯噪声画出另一条曲线，称为 Probit。</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Logistic 回归</translation>
    </message>
    <message>
        <source>Logistic regression estimates the log-odds directly, by maximum likelihood.</source>
        <translation>Logistic 回归用极大似然法直接估计对数几率。</translation>
    </message>
    <message>
        <source>Logistic regression is a straight line in log-odds and a curve in probability.</source>
        <translation>Logistic 回归在对数几率尺度上是直线，在概率尺度上是曲线。</translation>
    </message>
    <message>
        <source>Logistic regression is already sure of that point, and ignores it.</source>
        <translation>Logistic 回归对这个样本已有十足把握，不受它影响。</translation>
    </message>
    <message>
        <source>Logistic regression needs only a straight log-odds, so it is right again. LDA’s Gaussians would be wrong.</source>
        <translation>Logistic 回归只要求对数几率是直线，所以依然正确。LDA 的高斯假设在这里则不成立。</translation>
    </message>
    <message>
        <source>Logistic regression tosses a biased coin</source>
        <translation>Logistic 回归在抛一枚不均匀的硬币</translation>
    </message>
    <message>
        <source>Logistic regression treats each label as the toss of a biased coin, a Bernoulli trial, that comes up 1 with probability $\sigma(wx + b)$.</source>
        <translation>Logistic 回归把每个标签看作抛一次不均匀的硬币，即一次伯努利试验，抛出 1 的概率为 $\sigma(wx + b)$。</translation>
    </message>
    <message>
        <source>Logit</source>
        <translation>Logit</translation>
    </message>
    <message>
        <source>Long steps leap across the valley. Since the sigmoid’s slope is at most $1/4$, the bowl’s curvature is bounded, and a safe rate can be worked out.</source>
        <translation>步子太大会越过山谷。Sigmoid 函数的斜率不超过 $1/4$，所以碗的曲率有界，可以算出安全的学习率。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Loss and error</source>
        <translation>损失与错误率</translation>
    </message>
    <message>
        <source>Loss curves</source>
        <translation>损失曲线</translation>
    </message>
    <message>
        <source>Loss on unseen points</source>
        <translation>测试样本上的损失</translation>
    </message>
    <message>
        <source>Loss surface</source>
        <translation>损失曲面</translation>
    </message>
    <message>
        <source>Loss surface, over the weights w</source>
        <translation>损失曲面（权重 w）</translation>
    </message>
    <message>
        <source>Loss surface, over the weights w′ of scaled features</source>
        <translation>损失曲面（标准化特征的权重 w′）</translation>
    </message>
    <message>
        <source>Lower “Penalty λ”, and the curve steepens.</source>
        <translation>调低“惩罚系数 λ”，曲线就会变陡。</translation>
    </message>
    <message>
        <source>Lower “Penalty λ”.</source>
        <translation>调低“惩罚系数 λ”。</translation>
    </message>
    <message>
        <source>Lower “Points”, and watch the lines part.</source>
        <translation>调低“样本数”，观察直线如何分开。</translation>
    </message>
    <message>
        <source>Lower “Rate η” until the loss settles.</source>
        <translation>调低“学习率 η”，直到损失稳定下来。</translation>
    </message>
    <message>
        <source>Lower “Threshold” until it finds most of them.</source>
        <translation>调低“阈值”，直到查出大多数患者。</translation>
    </message>
    <message>
        <source>Lower “Threshold”. Recall rises, and precision falls.</source>
        <translation>调低“阈值”。召回率上升，精确率下降。</translation>
    </message>
    <message>
        <source>Many features add up to one score</source>
        <translation>多个特征加成一个得分</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>游标</translation>
    </message>
    <message>
        <source>Maximum likelihood fits this sigmoid. At a radius of {{x[mean radius]}}, it gives a probability of {{probe_p}}.</source>
        <translation>极大似然法拟合出这条 Sigmoid 曲线。半径为 {{x[mean radius]}} 时，它给出的概率是 {{probe_p}}。</translation>
    </message>
    <message>
        <source>Maximum likelihood is minimum loss</source>
        <translation>似然最大，就是损失最小</translation>
    </message>
    <message>
        <source>Mean cross-entropy</source>
        <translation>平均交叉熵</translation>
    </message>
    <message>
        <source>Mean loss and error are on the sample.</source>
        <translation>平均损失和错误率按样本计算。</translation>
    </message>
    <message>
        <source>Mean of a class</source>
        <translation>某一类的均值</translation>
    </message>
    <message>
        <source>Mean of class {k}, {letter}</source>
        <translation>类别 {k} 的均值，{letter}</translation>
    </message>
    <message>
        <source>Mean μ{k}</source>
        <translation>均值 μ{k}</translation>
    </message>
    <message>
        <source>Mini-batch SGD</source>
        <translation>小批量 SGD</translation>
    </message>
    <message>
        <source>Mini-batch SGD sees just 8 random points a step, and jitters. Newton uses the curvature too.</source>
        <translation>小批量 SGD 每步只看随机的 8 个样本，所以会抖动。牛顿法还利用了曲率。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Mirror image</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失值</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>错分个数</translation>
    </message>
    <message>
        <source>Mistakes hold the weights back</source>
        <translation>错分的点牵制着权重</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>More points cannot cure a wrong form. At degree {{degree}} the calibration error is {{calibration_error}}.</source>
        <translation>模型形式不对，样本再多也无济于事。次数为 {{degree}} 时，校准误差为 {{calibration_error}}。</translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation>移动样本点</translation>
    </message>
    <message>
        <source>Move the handle; finer with Shift</source>
        <translation>移动控制点；按住 Shift 微调</translation>
    </message>
    <message>
        <source>Move this step earlier</source>
        <translation>前移此步骤</translation>
    </message>
    <message>
        <source>Move this step later</source>
        <translation>后移此步骤</translation>
    </message>
    <message>
        <source>Move “Threshold” both ways.</source>
        <translation>把“阈值”调高、调低试试。</translation>
    </message>
    <message>
        <source>Move “Threshold”.</source>
        <translation>调整“阈值”。</translation>
    </message>
    <message>
        <source>Multiply by $1 - p$</source>
        <translation>两边乘以 $1 - p$</translation>
    </message>
    <message>
        <source>Multiply the score by a number $k$, and the curve steepens. Here $k = {{steepness}}$. What shape does it take as $k$ grows?</source>
        <translation>把得分乘以一个数 $k$，曲线就会变陡。这里 $k = {{steepness}}$。$k$ 不断增大，曲线会变成什么形状？</translation>
    </message>
    <message>
        <source>Name the log-odds</source>
        <translation>引入对数几率</translation>
    </message>
    <message>
        <source>Neither of the two classes can occur here.</source>
        <translation>这两类在此处都不可能出现。</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Newton</source>
        <translation>牛顿法</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Next handle or control</source>
        <translation>下一个控制点或控件</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>No best fit</source>
        <translation>不存在最优解</translation>
    </message>
    <message>
        <source>No case with {where} is “{name}”.</source>
        <translation>满足 {where} 的观测都不是“{name}”。</translation>
    </message>
    <message>
        <source>No column is left to be the label.</source>
        <translation>没有剩余的列可用作标签。</translation>
    </message>
    <message>
        <source>No column of numbers or of categories was found to use as a feature. “{column}” holds text such as “{value}”. Dates and times count as text.</source>
        <translation>没有找到可作为特征的数值列或分类列。“{column}”中是“{value}”这样的文本。日期和时间也算文本。</translation>
    </message>
    <message>
        <source>No column of numbers was found to use as a feature.</source>
        <translation>找不到可用作特征的数值列。</translation>
    </message>
    <message>
        <source>No fit</source>
        <translation>无拟合结果</translation>
    </message>
    <message>
        <source>No formula gives the maximum likelihood weights, so we search. A model is a pair $(w, b)$: a curve on the left, a place on the right.</source>
        <translation>权重的极大似然估计没有闭式解，只能搜索。一个模型就是一对 $(w, b)$：在左图是一条曲线，在右图是一个位置。</translation>
    </message>
    <message>
        <source>No minimum: the loss falls for ever as the weights grow.</source>
        <translation>没有最小值：损失随权重增大而不断下降。</translation>
    </message>
    <message>
        <source>No row can be used. Line {line}: {reason}</source>
        <translation>没有可用的行。第 {line} 行：{reason}</translation>
    </message>
    <message>
        <source>No row has “{name}”, so it can have no coefficient. Leave the interaction out, or add a penalty.</source>
        <translation>没有任何一行含“{name}”，无法估计其系数。请去掉该交互项，或加入惩罚项。</translation>
    </message>
    <message>
        <source>No row meets “{where}”.</source>
        <translation>没有任何一行满足“{where}”。</translation>
    </message>
    <message>
        <source>No test rows</source>
        <translation>无测试行</translation>
    </message>
    <message>
        <source>No. $w = \Sigma^{-1}(\mu_1 - \mu_0)$ discounts the directions in which the points scatter widely.</source>
        <translation>不会。$w = \Sigma^{-1}(\mu_1 - \mu_0)$ 会削弱样本散布较大的方向。</translation>
    </message>
    <message>
        <source>No. $z = z_k - \log \sum_{j \neq k} e^{z_j}$ bends where the strongest other class changes.</source>
        <translation>不是。在最强的竞争类别更替的地方，$z = z_k - \log \sum_{j \neq k} e^{z_j}$ 会拐弯。</translation>
    </message>
    <message>
        <source>No. A steeper model costs those points nothing, and all the others gain. This is quasi-separation.</source>
        <translation>不存在。模型变陡对这些样本毫无影响，其余样本却都得益。这称为拟完全分离。</translation>
    </message>
    <message>
        <source>No. Dividing by a positive number keeps the sign of every score. Being right and being calibrated are different things, so check both.</source>
        <translation>没有。除以正数不改变任何得分的符号。分得对和校准得好是两回事，两者都要检查。</translation>
    </message>
    <message>
        <source>No. It is 82.9% with this penalty and 82.8% with none.</source>
        <translation>不能。有这个惩罚项时是 82.9%，没有时是 82.8%。</translation>
    </message>
    <message>
        <source>No. It shrinks with every point that we add. Compare the mean loss for a point instead, which is {{mean_loss}}.</source>
        <translation>不是。每多一个样本，似然都会变小。应当比较每个样本的平均损失，这里是 {{mean_loss}}。</translation>
    </message>
    <message>
        <source>No. The curve stays as it is, and only the place where we cut it moves.</source>
        <translation>没有。曲线保持原样，移动的只是切分的位置。</translation>
    </message>
    <message>
        <source>No. The odds go from 2 to 4 to 8, while the probability goes from 0.67 to 0.80 to 0.89.</source>
        <translation>不相等。几率从 2 到 4 再到 8，概率则从 0.67 到 0.80 再到 0.89。</translation>
    </message>
    <message>
        <source>No. The step is flat on both sides, so a small change of the weights gives no hint.</source>
        <translation>不能。阶跃函数两侧都是平的，微调权重得不到任何线索。</translation>
    </message>
    <message>
        <source>Nobody chose the sigmoid</source>
        <translation>Sigmoid 函数不是人为选定的</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>None will. Every term is multiplied by $e^c$, which cancels. So we may fix the first score at 0.</source>
        <translation>都不变。每一项都乘以 $e^c$，上下约掉了。所以可以把第一个得分固定为 0。</translation>
    </message>
    <message>
        <source>None. The curve comes ever closer to 1, and never reaches it.</source>
        <translation>多大都不行。曲线无限接近 1，却永远达不到。</translation>
    </message>
    <message>
        <source>Not a sigmoid for each class</source>
        <translation>不是每类各取 Sigmoid</translation>
    </message>
    <message>
        <source>Not very. Either class could have thrown it there, so the posterior returns to the prior.</source>
        <translation>把握不大。哪一类都可能产生这么远的样本，所以后验概率回到了先验概率。</translation>
    </message>
    <message>
        <source>Not while any class splits off: the weights grow for ever, despite the mistakes elsewhere. A best fit needs that class to overlap too, or a penalty.</source>
        <translation>不存在：只要有一类能单独分开，即使别处有错分，权重也会无限增大。除非它也有重叠，或加惩罚项。</translation>
    </message>
    <message>
        <source>Not while the classes overlap. The threshold only trades one kind of mistake for the other.</source>
        <translation>只要两类有重叠就不能。阈值只是用一类错误换取另一类。</translation>
    </message>
    <message>
        <source>Not yet. Every two-class posterior is the sigmoid of its log-odds.</source>
        <translation>还没有。任何二分类的后验概率都是其对数几率的 Sigmoid。</translation>
    </message>
    <message>
        <source>Not yet. Tumours with high smoothness values also tend to have more concave nuclei, and concavity may be what matters.</source>
        <translation>还不能这么说。光滑度数值高的肿瘤，细胞核往往也更凹，起作用的也许是凹度（concavity）。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Note of reveal {number}</source>
        <translation>第 {number} 次显现的讲解</translation>
    </message>
    <message>
        <source>Nothing makes separate fits sum to 1. In softmax the classes compete for one total.</source>
        <translation>单独拟合无法保证概率之和为 1。而在 Softmax 中，各类争夺同一个总量。</translation>
    </message>
    <message>
        <source>Nothing. No point pays for more confidence.</source>
        <translation>没有了。模型再自信，也没有哪个点要付出代价。</translation>
    </message>
    <message>
        <source>Now each class has its own variance $s_k^2$. Will the log-odds still be straight?</source>
        <translation>现在每一类有自己的方差 $s_k^2$。对数几率还是直线吗？</translation>
    </message>
    <message>
        <source>Now fit both. Among tumours of equal concavity, the curve for smoothness no longer rises. Its coefficient is {{w[mean smoothness]}}, with an interval from {{w_low[mean smoothness]}} to {{w_high[mean smoothness]}}.</source>
        <translation>现在同时拟合两者。凹度相同时，光滑度的曲线不再上升，系数为 {{w[mean smoothness]}}，区间为 {{w_low[mean smoothness]}} 到 {{w_high[mean smoothness]}}。</translation>
    </message>
    <message>
        <source>Now let the bells be Gaussian, with means $\mu_k$ and one variance $s^2$. The logarithm $a_k$ of each is a parabola.</source>
        <translation>现在设两类都服从高斯分布，均值为 $\mu_k$，方差同为 $s^2$。每条曲线的对数 $a_k$ 都是抛物线。</translation>
    </message>
    <message>
        <source>Null deviance: {value:.4f}</source>
        <translation>零模型偏差：{value:.4f}</translation>
    </message>
    <message>
        <source>Null deviance: {value:.4f} on {df:,} degrees of freedom</source>
        <translation>零模型偏差：{value:.4f}，自由度 {df:,}</translation>
    </message>
    <message>
        <source>Number of cases</source>
        <translation>观测数</translation>
    </message>
    <message>
        <source>Number of features</source>
        <translation>特征个数</translation>
    </message>
    <message>
        <source>Number of points</source>
        <translation>样本数量</translation>
    </message>
    <message>
        <source>Number of steps</source>
        <translation>总步数</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>OR 2.5 %</source>
        <translation>OR 2.5 %</translation>
    </message>
    <message>
        <source>OR 97.5 %</source>
        <translation>OR 97.5 %</translation>
    </message>
    <message>
        <source>Observed shares</source>
        <translation>实际比例</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>几率</translation>
    </message>
    <message>
        <source>Odds among the numbers</source>
        <translation>读数中的几率</translation>
    </message>
    <message>
        <source>Odds and log-odds</source>
        <translation>几率与对数几率</translation>
    </message>
    <message>
        <source>Odds and the logit</source>
        <translation>几率与 Logit 函数</translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation>几率比</translation>
    </message>
    <message>
        <source>Odds ratio, high end of the 95% interval</source>
        <translation>几率比的 95% 区间上限</translation>
    </message>
    <message>
        <source>Odds ratio, low end of the 95% interval</source>
        <translation>几率比的 95% 区间下限</translation>
    </message>
    <message>
        <source>Odds ratios and intervals</source>
        <translation>几率比与区间</translation>
    </message>
    <message>
        <source>Odds remove the ceiling</source>
        <translation>几率去掉了上界</translation>
    </message>
    <message>
        <source>On the fitted rows</source>
        <translation>在用于拟合的行上</translation>
    </message>
    <message>
        <source>On the right, each point lies at its score. The probe is a new point, and its score is {{probe_z}}.</source>
        <translation>右图按得分排列各样本。探针是一个新样本，得分为 {{probe_z}}。</translation>
    </message>
    <message>
        <source>On the right, each point’s height is its loss. The largest likelihood has the smallest sum of heights.</source>
        <translation>右图中，每个点的高度就是它的损失。似然最大时，高度之和最小。</translation>
    </message>
    <message>
        <source>On the scale of log-odds the model is a straight line, with slope $w$. Sketch the same model on the scale of probability.</source>
        <translation>在对数几率尺度上，模型是斜率为 $w$ 的直线。试在概率尺度上画出同一个模型。</translation>
    </message>
    <message>
        <source>On the {rows:,} test rows</source>
        <translation>在 {rows:,} 个测试行上</translation>
    </message>
    <message>
        <source>On unseen points the loss turns upwards. This is overfitting: training finds the best fit to its own points, and only new ones can judge it.</source>
        <translation>在测试样本上，损失转而上升。这就是过拟合：训练只求最贴合自己的样本，好坏要由新样本来评判。</translation>
    </message>
    <message>
        <source>One class against the rest</source>
        <translation>一类对其余</translation>
    </message>
    <message>
        <source>One class that splits off</source>
        <translation>有一类单独分开</translation>
    </message>
    <message>
        <source>One factor is the sigmoid itself. The other is 1 minus the sigmoid.</source>
        <translation>一个因子是 Sigmoid 函数本身，另一个是 1 减去它。</translation>
    </message>
    <message>
        <source>One feature</source>
        <translation>单个特征</translation>
    </message>
    <message>
        <source>One formula covers both classes: the cross-entropy is $\ell = \operatorname{softplus}(z) - yz$. Where on these curves will the ringed point lie?</source>
        <translation>两类可以用一个公式表示：交叉熵 $\ell = \operatorname{softplus}(z) - yz$。圈出的点会落在曲线的什么位置？</translation>
    </message>
    <message>
        <source>One point of Class 1 lies far out, on the correct side. Should it move the boundary?</source>
        <translation>类别 1 有一个样本远在正确的一侧。它应该使边界移动吗？</translation>
    </message>
    <message>
        <source>One point’s loss</source>
        <translation>单个样本的损失</translation>
    </message>
    <message>
        <source>One score serves both classes</source>
        <translation>一个得分，兼顾两类</translation>
    </message>
    <message>
        <source>One threshold is one point. Its height is the recall, or true positive rate. Across is the share of the negatives wrongly called positive.</source>
        <translation>一个阈值对应一个点。纵坐标是召回率，即真正例率；横坐标是反例中被误判为正例的比例。</translation>
    </message>
    <message>
        <source>One training step back</source>
        <translation>训练后退一步</translation>
    </message>
    <message>
        <source>One training step on</source>
        <translation>训练前进一步</translation>
    </message>
    <message>
        <source>Only differences matter</source>
        <translation>只有差值才重要</translation>
    </message>
    <message>
        <source>Only one column was found. A table needs a feature and a label.</source>
        <translation>只找到一列。表格需要一列特征和一列标签。</translation>
    </message>
    <message>
        <source>Only rows with {where} are used, which leaves out {rows:,}.</source>
        <translation>只使用满足 {where} 的行，排除了 {rows:,} 行。</translation>
    </message>
    <message>
        <source>Only the class “{name}” is left, because “{column}” has no usable value in the rows of the others.</source>
        <translation>只剩下类别“{name}”，因为在其他类别的行中，“{column}”没有可用的值。</translation>
    </message>
    <message>
        <source>Only the difference is left</source>
        <translation>只剩下差值</translation>
    </message>
    <message>
        <source>Only the difference of the scores is left. It is the log-odds.</source>
        <translation>只剩下两个得分之差，它就是对数几率。</translation>
    </message>
    <message>
        <source>Only the error is left</source>
        <translation>只剩下误差</translation>
    </message>
    <message>
        <source>Only the first terms are listed. See File ▸ Fit summary.</source>
        <translation>只列出了前几项。详见“文件 ▸ 拟合摘要”。</translation>
    </message>
    <message>
        <source>Only the ratio of the two heights matters.</source>
        <translation>起作用的只是两个高度之比。</translation>
    </message>
    <message>
        <source>Only the sigmoid makes $e^w$ a constant odds ratio, and Gaussian classes with one covariance lead straight to it.</source>
        <translation>只有 Sigmoid 函数能使 $e^w$ 成为恒定的几率比，而且由协方差相同的高斯分布可以直接推出它。</translation>
    </message>
    <message>
        <source>Only this column</source>
        <translation>只用此列</translation>
    </message>
    <message>
        <source>Only with two classes does t move the boundary.</source>
        <translation>只有两个类别时，t 才会移动边界。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Open your own table…</source>
        <translation>打开自己的表格…</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Optimise from here</source>
        <translation>从这里开始优化</translation>
    </message>
    <message>
        <source>Other columns</source>
        <translation>其他列</translation>
    </message>
    <message>
        <source>Overlapping classes</source>
        <translation>重叠的类别</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>P = ½ at {value}</source>
        <translation>{value} 处 P = ½</translation>
    </message>
    <message>
        <source>P({name} | either)</source>
        <translation>P({name} | 两者之一)</translation>
    </message>
    <message>
        <source>Page Down goes on, and F5 presents.</source>
        <translation>按 Page Down 继续，按 F5 演示。</translation>
    </message>
    <message>
        <source>Pan the plane</source>
        <translation>平移平面</translation>
    </message>
    <message>
        <source>Partly separable: add a penalty</source>
        <translation>部分可分：加入惩罚项</translation>
    </message>
    <message>
        <source>Partly separable: ‖w‖ can grow for ever and still gain.</source>
        <translation>部分可分：‖w‖ 无限增大，损失仍在下降。</translation>
    </message>
    <message>
        <source>Pass the line and the band’s edges through the sigmoid. The interval then never leaves the range of a probability.</source>
        <translation>把直线和置信带的边缘都代入 Sigmoid 函数，区间就不会超出概率的范围。</translation>
    </message>
    <message>
        <source>Paste cells as points</source>
        <translation>将单元格粘贴为样本</translation>
    </message>
    <message>
        <source>Penalty of the exact fit</source>
        <translation>精确解的惩罚项</translation>
    </message>
    <message>
        <source>Penalty λ</source>
        <translation>惩罚系数 λ</translation>
    </message>
    <message>
        <source>Penalty: none</source>
        <translation>惩罚项：无</translation>
    </message>
    <message>
        <source>Perfect calibration</source>
        <translation>完全校准</translation>
    </message>
    <message>
        <source>Pick the worst-fitted point</source>
        <translation>选中拟合最差的点</translation>
    </message>
    <message>
        <source>Play or pause training</source>
        <translation>播放或暂停训练</translation>
    </message>
    <message>
        <source>Play the three descents</source>
        <translation>播放三种下降过程</translation>
    </message>
    <message>
        <source>Point {number}</source>
        <translation>样本 {number}</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Points in a mini-batch</source>
        <translation>每个小批量的样本数</translation>
    </message>
    <message>
        <source>Points on the line</source>
        <translation>落在直线上的点</translation>
    </message>
    <message>
        <source>Points with their scores…</source>
        <translation>样本及其得分…</translation>
    </message>
    <message>
        <source>Points without a file</source>
        <translation>未关联文件的样本</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>正类</translation>
    </message>
    <message>
        <source>Positive class: {name}</source>
        <translation>正类：{name}</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>后验概率</translation>
    </message>
    <message>
        <source>Posterior at the probe</source>
        <translation>探针处的后验概率</translation>
    </message>
    <message>
        <source>Pr(&gt;Chi)</source>
        <translation>Pr(&gt;Chi)</translation>
    </message>
    <message>
        <source>Pr(&gt;|z|)</source>
        <translation>Pr(&gt;|z|)</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>精确率与召回率</translation>
    </message>
    <message>
        <source>Precision is the share of the predicted positives that are right: {{precision}}. Recall is the share of the actual positives that are found: {{recall}}.</source>
        <translation>精确率是预测的正例中判对的比例：{{precision}}。召回率是实际的正例中被找出的比例：{{recall}}。</translation>
    </message>
    <message>
        <source>Precision: {share:.2%}</source>
        <translation>精确率：{share:.2%}</translation>
    </message>
    <message>
        <source>Predict for another file</source>
        <translation>对另一个文件做预测</translation>
    </message>
    <message>
        <source>Predict for another file…</source>
        <translation>对另一个文件做预测…</translation>
    </message>
    <message>
        <source>Predicted {name}</source>
        <translation>预测为 {name}</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Press P to play.</source>
        <translation>按 P 播放。</translation>
    </message>
    <message>
        <source>Press P to train on.</source>
        <translation>按 P 继续训练。</translation>
    </message>
    <message>
        <source>Press P.</source>
        <translation>按 P。</translation>
    </message>
    <message>
        <source>Press P. The line soon settles, but the pale band of doubt keeps narrowing.</source>
        <translation>按 P。直线很快稳定下来，浅色的不确定地带却不断变窄。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Preview of the points</source>
        <translation>样本预览</translation>
    </message>
    <message>
        <source>Preview of the table</source>
        <translation>表格预览</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>先验概率</translation>
    </message>
    <message>
        <source>Prior of a class</source>
        <translation>某一类的先验概率</translation>
    </message>
    <message>
        <source>Prior × density</source>
        <translation>先验 × 密度</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Probability and log-odds</source>
        <translation>概率与对数几率</translation>
    </message>
    <message>
        <source>Probability and odds</source>
        <translation>概率与几率</translation>
    </message>
    <message>
        <source>Probability and the {link} score</source>
        <translation>概率与 {link} 得分</translation>
    </message>
    <message>
        <source>Probability of a class</source>
        <translation>某一类的概率</translation>
    </message>
    <message>
        <source>Probability of its own label</source>
        <translation>自身标签的概率</translation>
    </message>
    <message>
        <source>Probability, odds and log-odds</source>
        <translation>概率、几率与对数几率</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Probit</source>
        <translation>Probit</translation>
    </message>
    <message>
        <source>Probit regression</source>
        <translation>Probit 回归</translation>
    </message>
    <message>
        <source>Product L = {product}   sum −log L = {total}</source>
        <translation>乘积 L = {product}   总和 −log L = {total}</translation>
    </message>
    <message>
        <source>Pulls</source>
        <translation>拉力</translation>
    </message>
    <message>
        <source>QDA</source>
        <translation>QDA</translation>
    </message>
    <message>
        <source>QDA’s squares and products are not listed.</source>
        <translation>未列出 QDA 的平方项和乘积项。</translation>
    </message>
    <message>
        <source>Quadratic discriminant analysis</source>
        <translation>二次判别分析</translation>
    </message>
    <message>
        <source>Quadratic discriminant analysis (QDA) estimates a covariance for each class, and finds the curve.</source>
        <translation>二次判别分析（QDA）为每一类分别估计协方差矩阵，从而找到这条曲线。</translation>
    </message>
    <message>
        <source>Quadratic part, A</source>
        <translation>二次部分 A</translation>
    </message>
    <message>
        <source>Quasi-complete separation: some points can be split off with no mistakes.</source>
        <translation>拟完全分离：部分样本可以被毫无差错地分出来。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Question:</source>
        <translation>问题：</translation>
    </message>
    <message>
        <source>R: the penalty’s Hessian</source>
        <translation>R：惩罚项的 Hessian 矩阵</translation>
    </message>
    <message>
        <source>ROC and confusion</source>
        <translation>ROC 与混淆矩阵</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>ROC curve and confusion matrix</source>
        <translation>ROC 曲线与混淆矩阵</translation>
    </message>
    <message>
        <source>Raise “Points” to 1000.</source>
        <translation>把“样本数”调到 1000。</translation>
    </message>
    <message>
        <source>Raise “Spread s₁” to 2. The log-odds straightens.</source>
        <translation>把“标准差 s₁”调到 2，对数几率就变直了。</translation>
    </message>
    <message>
        <source>Raise “Steepness k” as far as it goes.</source>
        <translation>把“陡度 k”调到最大。</translation>
    </message>
    <message>
        <source>Rate η</source>
        <translation>学习率 η</translation>
    </message>
    <message>
        <source>Read as missing: {codes}</source>
        <translation>视为缺失值：{codes}</translation>
    </message>
    <message>
        <source>Read at z</source>
        <translation>读数位置 z</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读取方式</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Recall: {share:.2%}</source>
        <translation>召回率：{share:.2%}</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Reference levels: {levels}</source>
        <translation>参照水平：{levels}</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>Regularisation gives confidence a price: add $(\lambda/2) \Vert w \Vert^2$ to the summed loss.</source>
        <translation>正则化让自信付出代价：在总损失上加 $(\lambda/2) \Vert w \Vert^2$。</translation>
    </message>
    <message>
        <source>Relabel points</source>
        <translation>更改样本标签</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>可靠性图</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>删除此行</translation>
    </message>
    <message>
        <source>Remove this reveal</source>
        <translation>删除此次显现</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>删除此步骤</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>删除 {name}</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Rename axes and classes</source>
        <translation>重命名坐标轴和类别</translation>
    </message>
    <message>
        <source>Rename axes and classes…</source>
        <translation>重命名坐标轴和类别…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>重新抽样</translation>
    </message>
    <message>
        <source>Resample 20 times</source>
        <translation>重新抽样 20 次</translation>
    </message>
    <message>
        <source>Researchers in Wisconsin measured the cell nuclei of {{cases}} breast tumours. Malignant tumours are marked along the top, and benign ones along the bottom.</source>
        <translation>威斯康星州的研究者测量了 {{cases}} 例乳腺肿瘤的细胞核。恶性（malignant）在上，良性（benign）在下。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset this step</source>
        <translation>重置此步骤</translation>
    </message>
    <message>
        <source>Residual deviance: {value:.4f}</source>
        <translation>残差偏差：{value:.4f}</translation>
    </message>
    <message>
        <source>Residual deviance: {value:.4f} on {df:,} degrees of freedom</source>
        <translation>残差偏差：{value:.4f}，自由度 {df:,}</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Reveal the lines one at a time</source>
        <translation>逐行显现</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>同心圆环</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>对照模型</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>其他方案</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Rows of “{name}” with no prediction: {rows:,}</source>
        <translation>“{name}”中没有预测结果的行数：{rows:,}</translation>
    </message>
    <message>
        <source>Rows skipped: {count:,}…</source>
        <translation>已跳过 {count:,} 行…</translation>
    </message>
    <message>
        <source>Rows skipped: {rows:,}</source>
        <translation>跳过的行数：{rows:,}</translation>
    </message>
    <message>
        <source>Rows with {where} are kept for the test.</source>
        <translation>满足 {where} 的行留作测试。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save the predictions</source>
        <translation>保存预测结果</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>已保存 {name}</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Say that $x$ is a blood test, and Class 1, the positive class, is an illness. The model gives a probability, but a doctor must decide.</source>
        <translation>设 $x$ 是一项血液指标，类别 1（正类）表示患病。模型给出的是概率，医生却必须作出决定。</translation>
    </message>
    <message>
        <source>Say which class is set against the rest.</source>
        <translation>请指明用哪一类对其余类别。</translation>
    </message>
    <message>
        <source>Scale the features</source>
        <translation>特征标准化</translation>
    </message>
    <message>
        <source>Scaling up $w$ and $b$ together leaves the line in place, and makes the model surer. Points on the correct side gain, and the others pay.</source>
        <translation>同比例放大 $w$ 和 $b$，直线不动，模型却更有把握。分对的样本得益，分错的付出代价。</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Score of a class</source>
        <translation>某一类的得分</translation>
    </message>
    <message>
        <source>Score z</source>
        <translation>得分 z</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Scores, all shifted by {shift}</source>
        <translation>得分，全部平移了 {shift}</translation>
    </message>
    <message>
        <source>Scores; the first class’s is taken as 0</source>
        <translation>得分；第一个类别取为 0</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>See the coefficients</source>
        <translation>查看系数</translation>
    </message>
    <message>
        <source>See the confusion matrix</source>
        <translation>查看混淆矩阵</translation>
    </message>
    <message>
        <source>See why classifiers use this curve. Drag a class by its centre, and the boundary, the curve and the loss all follow.</source>
        <translation>看看分类器为什么用这条曲线。拖动某一类的中心，边界、曲线和损失都会随之变化。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>当前类别</translation>
    </message>
    <message>
        <source>Separable classes</source>
        <translation>可分的类别</translation>
    </message>
    <message>
        <source>Separable data</source>
        <translation>可分的数据</translation>
    </message>
    <message>
        <source>Separable: a larger ‖w‖ always lowers the loss.</source>
        <translation>完全可分：‖w‖ 越大，损失越小。</translation>
    </message>
    <message>
        <source>Separable: add a penalty</source>
        <translation>完全可分：加入惩罚项</translation>
    </message>
    <message>
        <source>Separated classes have no finite terms to add up.</source>
        <translation>类别已分离，没有有限的项可以相加。</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Set “Degree” to 2.</source>
        <translation>把“次数”设为 2。</translation>
    </message>
    <message>
        <source>Set “Prior” to 0.5. A boundary opens around Class 1.</source>
        <translation>把“先验概率”设为 0.5，类别 1 周围就出现了边界。</translation>
    </message>
    <message>
        <source>Set “Prior” to 0.5. The line slides without turning.</source>
        <translation>把“先验概率”设为 0.5。直线只平移，不旋转。</translation>
    </message>
    <message>
        <source>Set “Threshold” where the two costs are equal.</source>
        <translation>把“阈值”设在两种代价相等处。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>底色</translation>
    </message>
    <message>
        <source>Shape and prior</source>
        <translation>形状与先验</translation>
    </message>
    <message>
        <source>Share of positives</source>
        <translation>正例比例</translation>
    </message>
    <message>
        <source>Share of the summed loss</source>
        <translation>占总损失的比例</translation>
    </message>
    <message>
        <source>Shared Σ</source>
        <translation>共用 Σ</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Shift every score</source>
        <translation>平移所有得分</translation>
    </message>
    <message>
        <source>Shift of the scores</source>
        <translation>得分的平移量</translation>
    </message>
    <message>
        <source>Shift scores</source>
        <translation>平移得分</translation>
    </message>
    <message>
        <source>Shifting every score changes no probability.</source>
        <translation>平移所有得分不改变任何概率。</translation>
    </message>
    <message>
        <source>Should the answers to the questions be included?</source>
        <translation>要包含问题的答案吗？</translation>
    </message>
    <message>
        <source>Show all panels</source>
        <translation>显示所有面板</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Show or hide the answer</source>
        <translation>显示或隐藏答案</translation>
    </message>
    <message>
        <source>Show or hide the controls</source>
        <translation>显示或隐藏侧栏</translation>
    </message>
    <message>
        <source>Show or hide the words</source>
        <translation>显示或隐藏文字</translation>
    </message>
    <message>
        <source>Show, hide or highlight</source>
        <translation>显示、隐藏或高亮</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid 函数</translation>
    </message>
    <message>
        <source>Size of the figure</source>
        <translation>图片尺寸</translation>
    </message>
    <message>
        <source>Size of the noise</source>
        <translation>噪声的尺度</translation>
    </message>
    <message>
        <source>Size of the weights</source>
        <translation>权重的大小</translation>
    </message>
    <message>
        <source>Size s</source>
        <translation>尺度 s</translation>
    </message>
    <message>
        <source>Skipped line {line}: {reason}</source>
        <translation>跳过第 {line} 行：{reason}</translation>
    </message>
    <message>
        <source>Skipped lines {lines}: {reason}</source>
        <translation>跳过第 {lines} 行：{reason}</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>跳过的行</translation>
    </message>
    <message>
        <source>Skipped, and not listed here: {rows:,} more</source>
        <translation>另有 {rows:,} 行被跳过，未在此列出</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>截线</translation>
    </message>
    <message>
        <source>Slice through the means</source>
        <translation>让截线穿过均值</translation>
    </message>
    <message>
        <source>Slide the bell across, and toss the coins</source>
        <translation>滑动钟形曲线，同时抛硬币</translation>
    </message>
    <message>
        <source>Slides as a PDF…</source>
        <translation>幻灯片为 PDF…</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>Slope at the marker</source>
        <translation>游标处的斜率</translation>
    </message>
    <message>
        <source>Slope of the curve</source>
        <translation>曲线的斜率</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>So far we have assumed that the log-odds is linear. To see why it might be, we ask where the points come from.</source>
        <translation>此前我们一直假设对数几率是线性的。要明白其中的道理，先问样本从何而来。</translation>
    </message>
    <message>
        <source>So it multiplies the odds by {{odds_ratio[mean texture]}}, the odds ratio. Its confidence interval runs from {{odds_ratio_low[mean texture]}} to {{odds_ratio_high[mean texture]}}.</source>
        <translation>于是几率乘以 {{odds_ratio[mean texture]}}，这就是几率比。其置信区间为 {{odds_ratio_low[mean texture]}} 到 {{odds_ratio_high[mean texture]}}。</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>Softmax extends the sigmoid, so this needs the logit link.</source>
        <translation>Softmax 是 Sigmoid 函数的推广，所以需要 logit 连接函数。</translation>
    </message>
    <message>
        <source>Softmax makes them positive with the exponential, and divides by the total: $p_k = e^{z_k} / \sum_j e^{z_j}$.</source>
        <translation>Softmax 先取指数，把得分变成正数，再除以总和：$p_k = e^{z_k} / \sum_j e^{z_j}$。</translation>
    </message>
    <message>
        <source>Softmax of two scores</source>
        <translation>两个得分的 Softmax</translation>
    </message>
    <message>
        <source>Softmax regression</source>
        <translation>Softmax 回归</translation>
    </message>
    <message>
        <source>Softmax with two classes is the sigmoid</source>
        <translation>两类的 Softmax 就是 Sigmoid 函数</translation>
    </message>
    <message>
        <source>Softmax: the sum is {sum}</source>
        <translation>Softmax：总和为 {sum}</translation>
    </message>
    <message>
        <source>Softplus</source>
        <translation>Softplus</translation>
    </message>
    <message>
        <source>Softplus is the shape of the loss</source>
        <translation>损失的形状是 Softplus</translation>
    </message>
    <message>
        <source>Solve for $p$</source>
        <translation>解出 $p$</translation>
    </message>
    <message>
        <source>Solving for the probability gives the sigmoid</source>
        <translation>解出概率，就得到 Sigmoid 函数</translation>
    </message>
    <message>
        <source>Some points have been added, changed or erased by hand.</source>
        <translation>有些样本经过手动添加、修改或擦除。</translation>
    </message>
    <message>
        <source>Something went wrong inside sigview. Your work is still here, and can be saved.</source>
        <translation>sigview 内部出错。你的工作仍在，可以保存。</translation>
    </message>
    <message>
        <source>Sort the tumours by radius and cut them into groups. Each diamond is the share of its group that is malignant. What shape do they make?</source>
        <translation>把肿瘤按半径（radius）排序并分组。每个菱形表示该组中恶性的比例。它们排成什么形状？</translation>
    </message>
    <message>
        <source>Sparse ARFF files cannot be read. Save the data from Weka as CSV.</source>
        <translation>无法读取稀疏 ARFF 文件。请在 Weka 中将数据另存为 CSV。</translation>
    </message>
    <message>
        <source>Split it in two</source>
        <translation>拆成两个因子</translation>
    </message>
    <message>
        <source>Spray points</source>
        <translation>喷洒样本点</translation>
    </message>
    <message>
        <source>Spread {symbol}</source>
        <translation>标准差 {symbol}</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>平方误差</translation>
    </message>
    <message>
        <source>Squared error through the sigmoid goes flat too, just where the model is confidently wrong.</source>
        <translation>经过 Sigmoid 函数的平方误差也会变平，而且恰恰在模型自信却错误的地方。</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>标准误</translation>
    </message>
    <message>
        <source>Standard errors</source>
        <translation>标准误</translation>
    </message>
    <message>
        <source>Standard errors and odds ratios</source>
        <translation>标准误与几率比</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Start at z</source>
        <translation>起点 z</translation>
    </message>
    <message>
        <source>Start from zero</source>
        <translation>从零开始</translation>
    </message>
    <message>
        <source>Start the lessons</source>
        <translation>开始学习课程</translation>
    </message>
    <message>
        <source>Statisticians call a weight a coefficient. It is this line’s slope. One more unit of texture adds {{w[mean texture]}} to the log-odds.</source>
        <translation>统计学家把权重称为系数，它就是这条直线的斜率。纹理每增加一个单位，对数几率增加 {{w[mean texture]}}。</translation>
    </message>
    <message>
        <source>Std. Error</source>
        <translation>标准误</translation>
    </message>
    <message>
        <source>Steepness k</source>
        <translation>陡度 k</translation>
    </message>
    <message>
        <source>Steepness k, for display only</source>
        <translation>陡度 k，仅影响显示</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>阶跃函数</translation>
    </message>
    <message>
        <source>Step / steps</source>
        <translation>步 / 总步数</translation>
    </message>
    <message>
        <source>Step {step}</source>
        <translation>第 {step} 步</translation>
    </message>
    <message>
        <source>Step {step}: back to the exact fit</source>
        <translation>第 {step} 步：回到精确解</translation>
    </message>
    <message>
        <source>Stop drawing or presenting</source>
        <translation>退出绘制或演示</translation>
    </message>
    <message>
        <source>Stopping early therefore acts like a penalty. At step {{training_step}} the calibration error is {{calibration_error}}.</source>
        <translation>因此，提前停止的作用类似于惩罚项。第 {{training_step}} 步的校准误差为 {{calibration_error}}。</translation>
    </message>
    <message>
        <source>Stopping too early</source>
        <translation>停得太早</translation>
    </message>
    <message>
        <source>Straight boundaries</source>
        <translation>直线边界</translation>
    </message>
    <message>
        <source>Strong regularisation shrinks the weights, and pulls every probability towards the share of Class 1, here $1/2$.</source>
        <translation>强正则化使权重收缩，把所有概率都拉向类别 1 所占的比例，这里是 $1/2$。</translation>
    </message>
    <message>
        <source>Subtract the largest score first, and no exponential can overflow.</source>
        <translation>先减去最大的得分，指数运算就不会溢出。</translation>
    </message>
    <message>
        <source>Subtracting now leaves some of the bend.</source>
        <translation>这次相减后，还留下一部分弯曲。</translation>
    </message>
    <message>
        <source>Successes and failures are two classes already, so there is no rest.</source>
        <translation>成功与失败已经是两类，没有其余类别。</translation>
    </message>
    <message>
        <source>Successes in groups</source>
        <translation>分组的成功次数</translation>
    </message>
    <message>
        <source>Summed cross-entropy</source>
        <translation>交叉熵之和</translation>
    </message>
    <message>
        <source>Summed cross-entropy of the exact fit</source>
        <translation>精确解的交叉熵之和</translation>
    </message>
    <message>
        <source>Suppose that a missed illness costs 9 times as much as a false alarm.</source>
        <translation>假设漏诊的代价是误报的 9 倍。</translation>
    </message>
    <message>
        <source>Suppose that we add the same number $c$ to every score. Which probabilities will change?</source>
        <translation>假如给每个得分都加上同一个数 $c$，哪些概率会变？</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Tables and documents</source>
        <translation>表格和文档</translation>
    </message>
    <message>
        <source>Take a step downhill, find the gradient again, and repeat.</source>
        <translation>向下坡走一步，重新求梯度，如此反复。</translation>
    </message>
    <message>
        <source>Take out a common factor</source>
        <translation>约去公因子</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>各项</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>The area beyond the threshold is the probability of Class 1.</source>
        <translation>超过阈值的那部分面积，就是类别 1 的概率。</translation>
    </message>
    <message>
        <source>The area under it, {{auc}}, is the chance that a positive case outscores a negative one.</source>
        <translation>曲线下面积为 {{auc}}，它是正例得分高于反例的概率。</translation>
    </message>
    <message>
        <source>The ball is the mean z of {name}.</source>
        <translation>小球：{name} 的平均 z。</translation>
    </message>
    <message>
        <source>The band is a 95% confidence interval. It is narrowest in the crowd of tumours, and widens steadily away from it.</source>
        <translation>这条带是 95% 置信区间。它在肿瘤密集处最窄，越远越宽。</translation>
    </message>
    <message>
        <source>The band says how sure the curve is</source>
        <translation>置信带表明曲线有多可靠</translation>
    </message>
    <message>
        <source>The bin whose points light up</source>
        <translation>高亮哪个区间的样本</translation>
    </message>
    <message>
        <source>The cases that a row stands for</source>
        <translation>一行代表的观测数</translation>
    </message>
    <message>
        <source>The chain rule brings in the sigmoid’s slope</source>
        <translation>链式法则引入 Sigmoid 的斜率</translation>
    </message>
    <message>
        <source>The class to draw with</source>
        <translation>绘制时使用的类别</translation>
    </message>
    <message>
        <source>The class to shape</source>
        <translation>要调整的类别</translation>
    </message>
    <message>
        <source>The class whose probability is shown</source>
        <translation>显示哪个类别的概率</translation>
    </message>
    <message>
        <source>The classes are separated, so this is the limit, which has no band.</source>
        <translation>类别已分离，这里显示的是极限，没有置信带。</translation>
    </message>
    <message>
        <source>The classes are the same, but there are only {{cases}} points to learn from. Will the model be too sure, or too timid?</source>
        <translation>类别不变，但只有 {{cases}} 个样本可供学习。模型会过于自信，还是过于保守？</translation>
    </message>
    <message>
        <source>The classes do not overlap along z, so the points fix no curve.</source>
        <translation>各类沿 z 没有重叠，样本无法确定曲线。</translation>
    </message>
    <message>
        <source>The classes to fit</source>
        <translation>要拟合的类别</translation>
    </message>
    <message>
        <source>The classes’ densities</source>
        <translation>各类的密度</translation>
    </message>
    <message>
        <source>The clipboard holds no cells. Copy some in a spreadsheet first.</source>
        <translation>剪贴板中没有单元格。请先在电子表格中复制。</translation>
    </message>
    <message>
        <source>The column to predict</source>
        <translation>要预测的列</translation>
    </message>
    <message>
        <source>The column “{column}” has no values.</source>
        <translation>“{column}”列没有任何值。</translation>
    </message>
    <message>
        <source>The column “{column}” is chosen twice.</source>
        <translation>“{column}”列被选了两次。</translation>
    </message>
    <message>
        <source>The confident mistakes do. Points that are confidently right hardly pull at all.</source>
        <translation>自信却分错的样本。自信且分对的样本几乎没有拉力。</translation>
    </message>
    <message>
        <source>The confusion matrix counts the cases by their actual and their predicted class. The mistakes are red.</source>
        <translation>混淆矩阵按实际类别和预测类别统计观测数。红色表示错误。</translation>
    </message>
    <message>
        <source>The covariance of class “{name}” is singular: “{feature}” has no spread of its own.</source>
        <translation>类别“{name}”的协方差矩阵是奇异的：“{feature}”没有独立的变异。</translation>
    </message>
    <message>
        <source>The cross-entropy is convex: one bowl, with no false valley to be caught in.</source>
        <translation>交叉熵是凸函数：只有一个碗，不会陷入局部的低谷。</translation>
    </message>
    <message>
        <source>The cross-entropy keeps its slope. On which can descent recover from a confident mistake?</source>
        <translation>交叉熵始终保有斜率。用哪一种损失，梯度下降能纠正自信的错误？</translation>
    </message>
    <message>
        <source>The cross-entropy keeps pulling</source>
        <translation>交叉熵始终保持拉力</translation>
    </message>
    <message>
        <source>The curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>The curve gives point $i$ the probability $p_i$ of Class 1. The exponents keep the factor for its true label $y_i$, and turn the other into 1.</source>
        <translation>曲线给出样本 $i$ 属于类别 1 的概率 $p_i$。式中的指数保留真实标签 $y_i$ 对应的因子，把另一个变成 1。</translation>
    </message>
    <message>
        <source>The curve that turns a score into a probability</source>
        <translation>把得分变成概率的曲线</translation>
    </message>
    <message>
        <source>The degree must be a whole number from 1 to {limit}.</source>
        <translation>次数必须是 1 到 {limit} 的整数。</translation>
    </message>
    <message>
        <source>The distribution of each class</source>
        <translation>每一类的分布</translation>
    </message>
    <message>
        <source>The distribution of the noise</source>
        <translation>噪声的分布</translation>
    </message>
    <message>
        <source>The document is larger than the limit of 1 GB.</source>
        <translation>文档超过了 1 GB 的上限。</translation>
    </message>
    <message>
        <source>The encoding {encoding} is a guess.</source>
        <translation>编码 {encoding} 是推测的。</translation>
    </message>
    <message>
        <source>The equation is too long for this figure. The fit summary has it all.</source>
        <translation>方程太长，此图放不下。完整内容见拟合摘要。</translation>
    </message>
    <message>
        <source>The exponential takes us from the log-odds back to the odds.</source>
        <translation>取指数，从对数几率回到几率。</translation>
    </message>
    <message>
        <source>The feature that runs across</source>
        <translation>横轴上的特征</translation>
    </message>
    <message>
        <source>The figures below are those of the limiting classifier.</source>
        <translation>以下数值来自极限分类器。</translation>
    </message>
    <message>
        <source>The figure’s name must end in .png, .svg or .pdf.</source>
        <translation>图片文件名必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>The file cannot be read in the encoding “{encoding}”.</source>
        <translation>无法按“{encoding}”编码读取此文件。</translation>
    </message>
    <message>
        <source>The first column is taken for an ID, and is left out.</source>
        <translation>第一列被视为编号，未予使用。</translation>
    </message>
    <message>
        <source>The fit</source>
        <translation>拟合</translation>
    </message>
    <message>
        <source>The fit did not converge. Lower the degree or add a penalty.</source>
        <translation>拟合未收敛。请降低次数或加入惩罚项。</translation>
    </message>
    <message>
        <source>The fit did not converge. The value {value} in “{name}” lies far from the others: check it, or lower the degree.</source>
        <translation>拟合未收敛。“{name}”中的值 {value} 远离其他值：请检查它，或降低次数。</translation>
    </message>
    <message>
        <source>The fitted model</source>
        <translation>拟合的模型</translation>
    </message>
    <message>
        <source>The gradient adds up error times feature over all the points.</source>
        <translation>把各样本的误差乘以特征再求和，就是梯度。</translation>
    </message>
    <message>
        <source>The gradient describes only the ground underfoot. What happens if the learning rate is very high?</source>
        <translation>梯度只反映脚下的地形。学习率很大时会怎样？</translation>
    </message>
    <message>
        <source>The gradient of the cross-entropy</source>
        <translation>交叉熵的梯度</translation>
    </message>
    <message>
        <source>The higher a tumour’s smoothness value, the more often it is malignant. Alone, the coefficient is {{w[mean smoothness]}}.</source>
        <translation>肿瘤的光滑度（smoothness）数值越高，恶性的比例越大。单独拟合时，系数为 {{w[mean smoothness]}}。</translation>
    </message>
    <message>
        <source>The highest score is the most probable class.</source>
        <translation>得分最高的类别，概率最大。</translation>
    </message>
    <message>
        <source>The hollow dots show the fit before, {changes}.</source>
        <translation>空心点是之前的拟合（{changes}）。</translation>
    </message>
    <message>
        <source>The label in row {row} (counting from 0) is missing.</source>
        <translation>第 {row} 行（从 0 计）的标签缺失。</translation>
    </message>
    <message>
        <source>The label is guessed to be “{label}”. Other candidates: {others}.</source>
        <translation>推测标签列为“{label}”。其他候选：{others}。</translation>
    </message>
    <message>
        <source>The labels are 0 and 1. Why not fit a straight line to them, by least squares?</source>
        <translation>标签是 0 和 1。为什么不用最小二乘法拟合一条直线？</translation>
    </message>
    <message>
        <source>The likelihood is {{likelihood}}, and the summed loss is {{loss}}. As one rises, the other falls.</source>
        <translation>似然为 {{likelihood}}，总损失为 {{loss}}。两者此消彼长。</translation>
    </message>
    <message>
        <source>The likelihood keeps rising as the coefficients grow, so no finite fit exists. An L2 penalty gives a finite one.</source>
        <translation>似然随系数增大而不断上升，所以不存在有限的解。加入 L2 惩罚可得到有限的解。</translation>
    </message>
    <message>
        <source>The line has left [0, 1].</source>
        <translation>直线已超出 [0, 1]。</translation>
    </message>
    <message>
        <source>The line predicts values below 0 and above 1, which are not probabilities.</source>
        <translation>直线会预测出小于 0 或大于 1 的值，这些不是概率。</translation>
    </message>
    <message>
        <source>The log of its ratio to the rest</source>
        <translation>与其余类别之比的对数</translation>
    </message>
    <message>
        <source>The log of prior times density is quadratic</source>
        <translation>先验乘密度的对数是二次函数</translation>
    </message>
    <message>
        <source>The log of their ratio</source>
        <translation>比值的对数</translation>
    </message>
    <message>
        <source>The log scale shows how far gradient descent still is above the minimum. Its rivals are stochastic gradient descent (SGD) and Newton’s method.</source>
        <translation>对数刻度显示梯度下降离最小值还有多远。与它比较的是随机梯度下降（SGD）和牛顿法。</translation>
    </message>
    <message>
        <source>The log-odds $\log(p/(1 - p))$ can be any number, and treats yes and no alike. At last a linear score can fill the scale.</source>
        <translation>对数几率 $\log(p/(1 - p))$ 可取任何实数，对发生与不发生一视同仁。线性得分终于能铺满整条刻度了。</translation>
    </message>
    <message>
        <source>The log-odds is $a_1 - a_0$, and the squares cancel</source>
        <translation>对数几率为 $a_1 - a_0$，平方项相消</translation>
    </message>
    <message>
        <source>The log-odds is $a_1 - a_0$, and the squares differ</source>
        <translation>对数几率为 $a_1 - a_0$，平方项不同</translation>
    </message>
    <message>
        <source>The log-odds is a straight line</source>
        <translation>对数几率是一条直线</translation>
    </message>
    <message>
        <source>The log-odds is linear, so the boundary $z = 0$ is a straight line.</source>
        <translation>对数几率是线性的，所以边界 $z = 0$ 是一条直线。</translation>
    </message>
    <message>
        <source>The log-odds is straight, which is exactly what logistic regression assumes.</source>
        <translation>对数几率是直线，这正是 Logistic 回归的假设。</translation>
    </message>
    <message>
        <source>The log-odds is the gap between them. Subtracting removes the bend.</source>
        <translation>对数几率是两者之差。一相减，弯曲就消失了。</translation>
    </message>
    <message>
        <source>The log-odds is the score</source>
        <translation>对数几率等于得分</translation>
    </message>
    <message>
        <source>The logarithm makes it a sum</source>
        <translation>取对数，化积为和</translation>
    </message>
    <message>
        <source>The logarithm removes the floor</source>
        <translation>对数去掉了下界</translation>
    </message>
    <message>
        <source>The logarithm turns the likelihood into a sum</source>
        <translation>对数把似然变成求和</translation>
    </message>
    <message>
        <source>The logarithm turns the product into a sum, and brings the exponents down. It keeps the order, so the best curve is still the best.</source>
        <translation>取对数后，乘积变成求和，指数变成系数。大小次序不变，所以最优曲线仍然最优。</translation>
    </message>
    <message>
        <source>The logarithms are still parabolas, but the narrower class bends more.</source>
        <translation>对数仍是抛物线，但较窄的一类弯得更厉害。</translation>
    </message>
    <message>
        <source>The logit</source>
        <translation>Logit 函数</translation>
    </message>
    <message>
        <source>The logit undoes the sigmoid</source>
        <translation>Logit 是 Sigmoid 的反函数</translation>
    </message>
    <message>
        <source>The loss is now {{mean_loss}}. The first steps gain the most.</source>
        <translation>现在损失为 {{mean_loss}}。头几步收获最大。</translation>
    </message>
    <message>
        <source>The loss of one positive point</source>
        <translation>一个正例的损失</translation>
    </message>
    <message>
        <source>The marker’s share of the way along the slice</source>
        <translation>游标在截线上的相对位置</translation>
    </message>
    <message>
        <source>The matrix $A$ decides its kind. Class 1 is narrower in every direction, so it gets an ellipse.</source>
        <translation>矩阵 $A$ 决定曲线的类型。类别 1 在各个方向上都更窄，所以被椭圆围住。</translation>
    </message>
    <message>
        <source>The mean gap from the diagonal is the calibration error, here {{calibration_error}}.</source>
        <translation>与对角线的平均差距称为校准误差，这里是 {{calibration_error}}。</translation>
    </message>
    <message>
        <source>The means set the weight</source>
        <translation>均值决定权重</translation>
    </message>
    <message>
        <source>The model holds the other features at the probe; the observed shares do not.</source>
        <translation>模型把其他特征固定在探针处，实际比例则没有固定。</translation>
    </message>
    <message>
        <source>The model that is shown beside logistic regression</source>
        <translation>与 Logistic 回归并列显示的模型</translation>
    </message>
    <message>
        <source>The model to judge</source>
        <translation>要评估的模型</translation>
    </message>
    <message>
        <source>The models compared</source>
        <translation>模型对比</translation>
    </message>
    <message>
        <source>The nearest sigmoid to probit</source>
        <translation>最接近 Probit 的 Sigmoid 曲线</translation>
    </message>
    <message>
        <source>The noise’s bell</source>
        <translation>噪声的钟形曲线</translation>
    </message>
    <message>
        <source>The noisy score $z + \varepsilon$ lands somewhere under this bell, on either side of the threshold.</source>
        <translation>带噪声的得分 $z + \varepsilon$ 落在这条钟形曲线下的某处，阈值两侧都有可能。</translation>
    </message>
    <message>
        <source>The observed shares rise with both features. But the two go together, so each may be borrowing the other’s effect.</source>
        <translation>实际比例随两个特征都上升。但两者同增同减，可能各自借用了对方的效应。</translation>
    </message>
    <message>
        <source>The odds $p/(1 - p)$ say how many times likelier yes is than no. They have no ceiling.</source>
        <translation>几率（odds）$p/(1 - p)$ 表示发生的可能性是不发生的多少倍。它没有上界。</translation>
    </message>
    <message>
        <source>The optimiser to follow</source>
        <translation>要跟踪的优化算法</translation>
    </message>
    <message>
        <source>The option “{option}” chooses from a table, but these points are chosen already. Leave it out, or give a table.</source>
        <translation>选项“{option}”用于从表格中选取数据，而这些样本已经选定。请去掉该选项，或提供表格。</translation>
    </message>
    <message>
        <source>The other features are held at the probe.</source>
        <translation>其他特征固定在探针处。</translation>
    </message>
    <message>
        <source>The other optimisers</source>
        <translation>其他优化算法</translation>
    </message>
    <message>
        <source>The penalty shrinks the estimates, so they have no errors or intervals.</source>
        <translation>惩罚项使估计值收缩，因此不给出标准误和区间。</translation>
    </message>
    <message>
        <source>The penalty λ must be a number from 0 to 1e100.</source>
        <translation>惩罚系数 λ 必须是 0 到 1e100 之间的数。</translation>
    </message>
    <message>
        <source>The picked point</source>
        <translation>选中的样本</translation>
    </message>
    <message>
        <source>The picture could not be made: {reason}</source>
        <translation>无法生成图片：{reason}</translation>
    </message>
    <message>
        <source>The plane</source>
        <translation>特征平面</translation>
    </message>
    <message>
        <source>The points are fixed, so the likelihood is a function of the weights, which decide every $p_i$.</source>
        <translation>样本是固定的，而每个 $p_i$ 由权重决定，所以似然是权重的函数。</translation>
    </message>
    <message>
        <source>The points on the line still pay. No weights can sort them out.</source>
        <translation>直线上的样本仍有损失。任何权重都无法把它们分开。</translation>
    </message>
    <message>
        <source>The points’ pulls</source>
        <translation>样本的拉力</translation>
    </message>
    <message>
        <source>The posterior is always a sigmoid of the log-odds. That the log-odds is straight is an assumption, so check it.</source>
        <translation>后验概率总是对数几率的 Sigmoid 函数。对数几率为直线则是一个假设，需要检验。</translation>
    </message>
    <message>
        <source>The posterior is still a sigmoid, but of a quadratic.</source>
        <translation>后验概率仍是 Sigmoid 函数，只是自变量成了二次函数。</translation>
    </message>
    <message>
        <source>The power and the exponential each bring a minus sign, so the slope is always positive.</source>
        <translation>幂和指数各带来一个负号，所以斜率恒为正。</translation>
    </message>
    <message>
        <source>The predictions are the exact fit’s, at temperature 1.</source>
        <translation>预测结果来自精确解，温度为 1。</translation>
    </message>
    <message>
        <source>The prior moves only the intercept</source>
        <translation>先验只改变截距</translation>
    </message>
    <message>
        <source>The priors move only the intercept</source>
        <translation>先验只改变截距</translation>
    </message>
    <message>
        <source>The probability is 1/2 at {name} = {value:.6g}.</source>
        <translation>{name} = {value:.6g} 时，概率为 1/2。</translation>
    </message>
    <message>
        <source>The probability is ½ at {where}.</source>
        <translation>{where} 时，概率为 ½。</translation>
    </message>
    <message>
        <source>The probe is at {point}</source>
        <translation>探针位于 {point}</translation>
    </message>
    <message>
        <source>The probe’s feature {number}</source>
        <translation>探针的特征 {number}</translation>
    </message>
    <message>
        <source>The product is too small to compute with</source>
        <translation>乘积太小，无法计算</translation>
    </message>
    <message>
        <source>The product of all the sticks is the likelihood, $L = {{likelihood}}$.</source>
        <translation>所有竖线长度的乘积就是似然，$L = {{likelihood}}$。</translation>
    </message>
    <message>
        <source>The quadratic terms are equal again, and cancel again.</source>
        <translation>二次项仍然相等，仍然相消。</translation>
    </message>
    <message>
        <source>The rate is too high: each step overshoots.</source>
        <translation>学习率过大：每一步都越过了谷底。</translation>
    </message>
    <message>
        <source>The ringed point alone pays {{picked_share}} of the summed loss.</source>
        <translation>仅圈出的这一个点，就占总损失的 {{picked_share}}。</translation>
    </message>
    <message>
        <source>The rival</source>
        <translation>对照模型</translation>
    </message>
    <message>
        <source>The row does not have {count} cells.</source>
        <translation>该行的单元格不是 {count} 个。</translation>
    </message>
    <message>
        <source>The row is a total or an average.</source>
        <translation>该行是合计或平均值。</translation>
    </message>
    <message>
        <source>The row stands for no cases.</source>
        <translation>该行不代表任何观测。</translation>
    </message>
    <message>
        <source>The row starts with #, as a comment does.</source>
        <translation>该行以 # 开头，与注释相同。</translation>
    </message>
    <message>
        <source>The rows stand for {cases:,} cases.</source>
        <translation>这些行代表 {cases:,} 个观测。</translation>
    </message>
    <message>
        <source>The rows that Calibration scores</source>
        <translation>“校准”视图评估的行</translation>
    </message>
    <message>
        <source>The rows that the model is judged on</source>
        <translation>用来评估模型的行</translation>
    </message>
    <message>
        <source>The rows to score, not fit</source>
        <translation>只用于评估、不参与拟合的行</translation>
    </message>
    <message>
        <source>The rows to use</source>
        <translation>要使用的行</translation>
    </message>
    <message>
        <source>The same at every $x$</source>
        <translation>对任何 $x$ 都一样</translation>
    </message>
    <message>
        <source>The same curve, and poor precision</source>
        <translation>曲线相同，精确率却很低</translation>
    </message>
    <message>
        <source>The same holds in the plane</source>
        <translation>在平面上同样成立</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The score at which curves are read</source>
        <translation>在哪个得分处读取曲线</translation>
    </message>
    <message>
        <source>The score before the noise</source>
        <translation>加噪声之前的得分</translation>
    </message>
    <message>
        <source>The score that descent starts from</source>
        <translation>梯度下降起点的得分</translation>
    </message>
    <message>
        <source>The score, term by term</source>
        <translation>得分的逐项分解</translation>
    </message>
    <message>
        <source>The second feature</source>
        <translation>第二个特征</translation>
    </message>
    <message>
        <source>The shared covariance is singular: within the classes, “{feature}” has no spread of its own.</source>
        <translation>共同的协方差矩阵是奇异的：在各类内部，“{feature}”没有独立的变异。</translation>
    </message>
    <message>
        <source>The sheet “{sheet}” was read.</source>
        <translation>已读取工作表“{sheet}”。</translation>
    </message>
    <message>
        <source>The sigmoid</source>
        <translation>Sigmoid 函数</translation>
    </message>
    <message>
        <source>The sigmoid $\sigma(z) = 1/(1 + e^{-z})$ rises smoothly from left to right. It turns every score into a probability, which is between 0 and 1.</source>
        <translation>Sigmoid 函数 $\sigma(z) = 1/(1 + e^{-z})$ 从左到右平滑上升，把任何得分都变成介于 0 和 1 之间的概率。</translation>
    </message>
    <message>
        <source>The sigmoid and its relatives</source>
        <translation>Sigmoid 函数及相关函数</translation>
    </message>
    <message>
        <source>The sigmoid and the step</source>
        <translation>Sigmoid 函数与阶跃函数</translation>
    </message>
    <message>
        <source>The sigmoid appears by itself.</source>
        <translation>Sigmoid 函数自然而然地出现了。</translation>
    </message>
    <message>
        <source>The sigmoid follows the same trend, and never leaves the range.</source>
        <translation>Sigmoid 函数跟随同样的趋势，却从不越界。</translation>
    </message>
    <message>
        <source>The sigmoid has a slope to learn from</source>
        <translation>Sigmoid 函数有斜率，才能学习</translation>
    </message>
    <message>
        <source>The sigmoid is a step seen through noise</source>
        <translation>Sigmoid 函数是透过噪声看到的阶跃</translation>
    </message>
    <message>
        <source>The sigmoid is softmax for two classes.</source>
        <translation>Sigmoid 函数就是两类时的 Softmax。</translation>
    </message>
    <message>
        <source>The sigmoid makes a soft decision</source>
        <translation>Sigmoid 函数给出软判决</translation>
    </message>
    <message>
        <source>The sigmoid takes the log-odds {{z}} to the probability {{p}}. What does the way back look like?</source>
        <translation>Sigmoid 函数把对数几率 {{z}} 变成概率 {{p}}。反过来的曲线是什么样的？</translation>
    </message>
    <message>
        <source>The sigmoid’s tail is {ratio} times the rival’s.</source>
        <translation>Sigmoid 函数的尾部是对照模型的 {ratio} 倍。</translation>
    </message>
    <message>
        <source>The simplest rule answers by the sign of the score. This is the step $H(z)$: it is 1 for $z &gt; 0$, and 0 otherwise.</source>
        <translation>最简单的规则只看得分的符号，这就是阶跃函数 $H(z)$：$z &gt; 0$ 时取 1，否则取 0。</translation>
    </message>
    <message>
        <source>The size of the noise</source>
        <translation>噪声的尺度</translation>
    </message>
    <message>
        <source>The slope is at most $1/4$. Two factors with a fixed sum have their greatest product when they are equal, which is at $z = 0$.</source>
        <translation>斜率最大为 $1/4$。两个因子之和一定时，相等则乘积最大，此时 $z = 0$。</translation>
    </message>
    <message>
        <source>The slope is the product of the two classes’ probabilities. It fades as the model grows sure.</source>
        <translation>斜率是两类概率之积。模型越有把握，斜率越小。</translation>
    </message>
    <message>
        <source>The slope of softplus is the sigmoid. At the marker, its slope and the sigmoid’s height are both {{p}}.</source>
        <translation>Softplus 的斜率就是 Sigmoid 函数。在游标处，前者的斜率和后者的高度都是 {{p}}。</translation>
    </message>
    <message>
        <source>The slope of the sigmoid</source>
        <translation>Sigmoid 函数的斜率</translation>
    </message>
    <message>
        <source>The spreads along $x_1$ are equal, so that square cancels. Only $x_2^2$ survives.</source>
        <translation>两类沿 $x_1$ 的标准差相等，这个平方项相消，只剩下 $x_2^2$。</translation>
    </message>
    <message>
        <source>The squares cancel</source>
        <translation>平方项相消</translation>
    </message>
    <message>
        <source>The squares no longer cancel</source>
        <translation>平方项不再相消</translation>
    </message>
    <message>
        <source>The step</source>
        <translation>阶跃函数</translation>
    </message>
    <message>
        <source>The step comes back</source>
        <translation>阶跃函数又回来了</translation>
    </message>
    <message>
        <source>The step is the sigmoid’s limit</source>
        <translation>阶跃函数是 Sigmoid 函数的极限</translation>
    </message>
    <message>
        <source>The step makes a hard decision</source>
        <translation>阶跃函数给出硬判决</translation>
    </message>
    <message>
        <source>The steps as a GIF…</source>
        <translation>各步骤为 GIF…</translation>
    </message>
    <message>
        <source>The table has a header but no rows.</source>
        <translation>表格只有表头，没有数据行。</translation>
    </message>
    <message>
        <source>The table has more than the limit of {limit:,} columns.</source>
        <translation>表格超过了 {limit:,} 列的上限。</translation>
    </message>
    <message>
        <source>The table has more than the limit of {limit:,} rows.</source>
        <translation>表格超过了 {limit:,} 行的上限。</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>表格为空。</translation>
    </message>
    <message>
        <source>The table is larger than the limit of 1 GB.</source>
        <translation>表格超过了 1 GB 的上限。</translation>
    </message>
    <message>
        <source>The tails, on a log scale</source>
        <translation>尾部（对数刻度）</translation>
    </message>
    <message>
        <source>The test is the same, but now only {{base_rate}} of the cases are ill. The model’s accuracy is {{scored_accuracy}}. Is that good?</source>
        <translation>还是同一项检查，但现在只有 {{base_rate}} 的人患病。模型的准确率是 {{scored_accuracy}}。这算好吗？</translation>
    </message>
    <message>
        <source>The threshold must be a number between 0 and 1.</source>
        <translation>阈值必须是 0 和 1 之间的数。</translation>
    </message>
    <message>
        <source>The training as a GIF…</source>
        <translation>训练过程为 GIF…</translation>
    </message>
    <message>
        <source>The training step to show</source>
        <translation>要显示的训练步</translation>
    </message>
    <message>
        <source>The translations are model-written.</source>
        <translation>译文由 AI 模型撰写。</translation>
    </message>
    <message>
        <source>The two factors sum to 1</source>
        <translation>两个因子之和为 1</translation>
    </message>
    <message>
        <source>The view “{view}” has no panel “{name}”.</source>
        <translation>视图“{view}”中没有面板“{name}”。</translation>
    </message>
    <message>
        <source>The weight across</source>
        <translation>横轴上的权重</translation>
    </message>
    <message>
        <source>The weight upwards</source>
        <translation>纵轴上的权重</translation>
    </message>
    <message>
        <source>The weights move $p$ through the score $z$, and the sigmoid’s slope cancels the denominator.</source>
        <translation>权重通过得分 $z$ 影响 $p$，而 Sigmoid 函数的斜率恰好约掉分母。</translation>
    </message>
    <message>
        <source>The wrong form</source>
        <translation>模型形式不对</translation>
    </message>
    <message>
        <source>The {link} curve</source>
        <translation>{link} 曲线</translation>
    </message>
    <message>
        <source>The {link} link needs two classes, but there are {count}. Fit one class against the rest, or use the logit.</source>
        <translation>{link} 连接函数只适用于两个类别，而这里有 {count} 个。请改为一类对其余，或使用 logit。</translation>
    </message>
    <message>
        <source>The {link} of P({outcome}):</source>
        <translation>P({outcome}) 的 {link}：</translation>
    </message>
    <message>
        <source>Their difference: a parabola</source>
        <translation>两者之差：抛物线</translation>
    </message>
    <message>
        <source>Their difference: it bends back</source>
        <translation>两者之差：向回弯曲</translation>
    </message>
    <message>
        <source>Their difference: straight</source>
        <translation>两者之差：直线</translation>
    </message>
    <message>
        <source>Their logarithms</source>
        <translation>密度的对数</translation>
    </message>
    <message>
        <source>Their logarithms are straight lines, so the difference is straight too.</source>
        <translation>两个密度的对数都是直线，所以它们的差也是直线。</translation>
    </message>
    <message>
        <source>Their logarithms: equal parabolas</source>
        <translation>取对数：形状相同的抛物线</translation>
    </message>
    <message>
        <source>Their logarithms: not parabolas</source>
        <translation>取对数：不是抛物线</translation>
    </message>
    <message>
        <source>Their logarithms: straight lines</source>
        <translation>取对数：直线</translation>
    </message>
    <message>
        <source>Their logarithms: unequal parabolas</source>
        <translation>取对数：形状不同的抛物线</translation>
    </message>
    <message>
        <source>Their sum points downhill, along minus the gradient, $-\nabla J$.</source>
        <translation>合力指向下坡，即负梯度 $-\nabla J$ 的方向。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Then $\sigma(kz)$ tends to $H(z)$. The sigmoid is a step with room for doubt.</source>
        <translation>$\sigma(kz)$ 趋于 $H(z)$。Sigmoid 函数就是留有余地的阶跃函数。</translation>
    </message>
    <message>
        <source>There are no labelled points.</source>
        <translation>没有带标签的样本。</translation>
    </message>
    <message>
        <source>There are no rows to judge the model on.</source>
        <translation>没有可用来评估模型的行。</translation>
    </message>
    <message>
        <source>There are too few points to leave any out.</source>
        <translation>样本太少，无法留出测试样本。</translation>
    </message>
    <message>
        <source>There is no class “{name}”. The classes are: {classes}.</source>
        <translation>没有类别“{name}”。现有类别：{classes}。</translation>
    </message>
    <message>
        <source>There is no column “{name}”. The columns are: {columns}.</source>
        <translation>没有“{name}”列。现有的列：{columns}。</translation>
    </message>
    <message>
        <source>There is no lesson “{name}”. The lessons are: {lessons}.</source>
        <translation>没有课程“{name}”。现有课程：{lessons}。</translation>
    </message>
    <message>
        <source>There is no link “{name}”. Use logit, probit or cloglog.</source>
        <translation>没有连接函数“{name}”。请使用 logit、probit 或 cloglog。</translation>
    </message>
    <message>
        <source>There is no model “{name}”. Use logistic, lda or qda.</source>
        <translation>没有模型“{name}”。请使用 logistic、lda 或 qda。</translation>
    </message>
    <message>
        <source>There is no panel “{name}”.</source>
        <translation>没有面板“{name}”。</translation>
    </message>
    <message>
        <source>There is no reveal {reveal} in step {step}. Its reveals run from 0 to {count}.</source>
        <translation>第 {step} 步没有第 {reveal} 次显现。其显现编号为 0 到 {count}。</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are: {sheets}.</source>
        <translation>没有工作表“{name}”。现有工作表：{sheets}。</translation>
    </message>
    <message>
        <source>There is no step {step}. The steps run from 1 to {count}.</source>
        <translation>没有第 {step} 步。步骤编号为 1 到 {count}。</translation>
    </message>
    <message>
        <source>There is no view “{name}”. The views are: {views}.</source>
        <translation>没有视图“{name}”。现有视图：{views}。</translation>
    </message>
    <message>
        <source>There is not enough memory for a figure of that size.</source>
        <translation>内存不足，无法生成这么大的图片。</translation>
    </message>
    <message>
        <source>There may be no boundary at all</source>
        <translation>也可能根本没有边界</translation>
    </message>
    <message>
        <source>These are the exact fit’s, which is not the model that the plots now show.</source>
        <translation>这些数值来自精确解，而图中现在显示的不是这个模型。</translation>
    </message>
    <message>
        <source>These classes have heavy tails (Student’s $t$). How sure can we be of a point far to the right?</source>
        <translation>这两类服从重尾分布（$t$ 分布）。对右边很远处的样本，我们能有多大把握？</translation>
    </message>
    <message>
        <source>These features are too large to train on as they are. Scale them.</source>
        <translation>这些特征的数值过大，无法直接训练。请先标准化。</translation>
    </message>
    <message>
        <source>These means differ only in $x_1$. Will the best boundary be upright?</source>
        <translation>两个均值只在 $x_1$ 上不同。最优边界会是竖直的吗？</translation>
    </message>
    <message>
        <source>These rows are all of one kind.</source>
        <translation>这些行全属于同一类。</translation>
    </message>
    <message>
        <source>These terms split them off: {terms}.</source>
        <translation>造成分离的项：{terms}。</translation>
    </message>
    <message>
        <source>They are squeezed between odds of 0 and 1. The odds still have a floor, and the scale is lopsided.</source>
        <translation>都挤在几率 0 到 1 之间。几率仍有下界，刻度也不对称。</translation>
    </message>
    <message>
        <source>They are the sigmoid’s, swapped. The logit takes the open interval $(0, 1)$ onto the whole real line.</source>
        <translation>正好与 Sigmoid 函数的互换。Logit 函数把开区间 $(0, 1)$ 映到整个实数轴。</translation>
    </message>
    <message>
        <source>They part in the tails, where probit is far more certain.</source>
        <translation>差别在尾部：Probit 在那里要肯定得多。</translation>
    </message>
    <message>
        <source>They would make the stray point cost even more. Cross-entropy lets a model be only as sure as the data allow.</source>
        <translation>那样这个离群点的损失会更大。交叉熵只允许模型拥有数据撑得起的把握。</translation>
    </message>
    <message>
        <source>This ARFF file has no @data line.</source>
        <translation>此 ARFF 文件没有 @data 行。</translation>
    </message>
    <message>
        <source>This changes the results. Click to reset it.</source>
        <translation>此设置会改变结果。点击即可重置。</translation>
    </message>
    <message>
        <source>This curve is only a guess. How could we measure how well it fits the points?</source>
        <translation>这条曲线只是随手猜的。怎样衡量它对样本拟合得好不好？</translation>
    </message>
    <message>
        <source>This document is in format {found}, from a newer sigview. This one reads format {known}: upgrade it to open the document.</source>
        <translation>此文档的格式为 {found}，来自较新的 sigview。当前版本读取格式 {known}，请升级后再打开。</translation>
    </message>
    <message>
        <source>This is a binary file, not a table. Save it as CSV or .xlsx.</source>
        <translation>这是二进制文件，不是表格。请将其另存为 CSV 或 .xlsx。</translation>
    </message>
    <message>
        <source>This is confounding: concavity alone can account for the rising shares on the left.</source>
        <translation>这就是混杂：仅凭凹度，就能解释左图中比例的上升。</translation>
    </message>
    <message>
        <source>This is not a sigview document, or it is damaged: {reason}</source>
        <translation>这不是 sigview 文档，或文档已损坏：{reason}</translation>
    </message>
    <message>
        <source>This is not a workbook that can be read. It may be damaged or locked.</source>
        <translation>无法读取此工作簿，它可能已损坏或已加密。</translation>
    </message>
    <message>
        <source>This is not the exact fit, so it has no band.</source>
        <translation>这不是精确解，所以没有置信带。</translation>
    </message>
    <message>
        <source>This is the likelihood</source>
        <translation>这就是似然</translation>
    </message>
    <message>
        <source>This is the sigmoid</source>
        <translation>这就是 Sigmoid 函数</translation>
    </message>
    <message>
        <source>This is the sigmoid. We did not choose it for its shape: it follows from linear log-odds.</source>
        <translation>这就是 Sigmoid 函数。选它不是因为形状：它是对数几率为线性的必然结果。</translation>
    </message>
    <message>
        <source>This is training step {{training_step}}. Descent starts from zero weights, and finds the boundary long before it finds the right steepness.</source>
        <translation>这是训练的第 {{training_step}} 步。梯度下降从零权重出发，很早就找到边界，很久以后才找到合适的陡度。</translation>
    </message>
    <message>
        <source>This model would have {count:,} coefficients. The limit is {limit:,}: use fewer features or a lower degree.</source>
        <translation>此模型将有 {count:,} 个系数，上限为 {limit:,}：请减少特征或降低次数。</translation>
    </message>
    <message>
        <source>This needs unseen points of both kinds, and a class’s only point cannot be left out.</source>
        <translation>这需要两类都有测试样本，而某个类别仅有的一个样本无法留作测试。</translation>
    </message>
    <message>
        <source>This point: {loss}, or {share} of the sum</source>
        <translation>此点：{loss}，占总和的 {share}</translation>
    </message>
    <message>
        <source>This score sets {name} against {other}.</source>
        <translation>此得分：{name} 相对于 {other}。</translation>
    </message>
    <message>
        <source>This step has no derivation. Edit the step to choose or write one.</source>
        <translation>此步骤没有推导。编辑步骤即可选择或编写一个。</translation>
    </message>
    <message>
        <source>This view as a figure…</source>
        <translation>此视图为图片…</translation>
    </message>
    <message>
        <source>Threads between the scales</source>
        <translation>刻度之间的连线</translation>
    </message>
    <message>
        <source>Three classes</source>
        <translation>三个类别</translation>
    </message>
    <message>
        <source>Three classes can be fitted too, as a later lesson shows. Here Class 0 and Class 1 overlap, but a line splits off Class 2. Is there a best fit?</source>
        <translation>三个类别也能拟合，后面的课程会讲到。这里类别 0 与类别 1 重叠，但一条直线就能分出类别 2。存在最优解吗？</translation>
    </message>
    <message>
        <source>Three ways down</source>
        <translation>三种下山的方法</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Thresholds and rare classes</source>
        <translation>阈值与稀有类别</translation>
    </message>
    <message>
        <source>Tick the columns to use. Drag the probe, or point at a point to see its row.</source>
        <translation>勾选要使用的列。拖动探针，或指向一个点以查看它所在的行。</translation>
    </message>
    <message>
        <source>Tick the columns to use. File ▸ Fit summary has every number.</source>
        <translation>勾选要使用的列。全部数值见“文件 ▸ 拟合摘要”。</translation>
    </message>
    <message>
        <source>Tick “Scale the features”, and descent arrives.</source>
        <translation>勾选“特征标准化”，梯度下降就能到达终点。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>To try</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Too few points</source>
        <translation>样本太少</translation>
    </message>
    <message>
        <source>Too long a stride</source>
        <translation>步子太大</translation>
    </message>
    <message>
        <source>Too much of it makes a model underconfident. The calibration error is {{calibration_error}}.</source>
        <translation>正则化过强，模型就会信心不足。校准误差为 {{calibration_error}}。</translation>
    </message>
    <message>
        <source>Too strong a penalty</source>
        <translation>惩罚过强</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Tosses</source>
        <translation>抛掷次数</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Training path</source>
        <translation>训练路径</translation>
    </message>
    <message>
        <source>Training run</source>
        <translation>训练过程</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>训练步数</translation>
    </message>
    <message>
        <source>Try 20 points on a line</source>
        <translation>试试一维的 20 个点</translation>
    </message>
    <message>
        <source>Try another “Kind” of noise. Then shrink “Size s” until the step comes back.</source>
        <translation>换一种噪声“类型”试试。再调小“尺度 s”，直到阶跃函数重现。</translation>
    </message>
    <message>
        <source>Try:</source>
        <translation>试一试：</translation>
    </message>
    <message>
        <source>Turn an ellipse by its handle.</source>
        <translation>拖动控制点，旋转椭圆。</translation>
    </message>
    <message>
        <source>Two classes give the sigmoid back</source>
        <translation>两类时又回到 Sigmoid 函数</translation>
    </message>
    <message>
        <source>Two covariances in the plane</source>
        <translation>平面上的两个协方差矩阵</translation>
    </message>
    <message>
        <source>Two kinds of mistake</source>
        <translation>两类错误</translation>
    </message>
    <message>
        <source>Two ways to estimate it</source>
        <translation>两种估计方法</translation>
    </message>
    <message>
        <source>Type a number from {low} to {high}.</source>
        <translation>请输入 {low} 到 {high} 之间的数。</translation>
    </message>
    <message>
        <source>Type a number, such as 2.5 or 1e-3.</source>
        <translation>请输入一个数，如 2.5 或 1e-3。</translation>
    </message>
    <message>
        <source>Type a whole number.</source>
        <translation>请输入整数。</translation>
    </message>
    <message>
        <source>Type another “Mean μ₁”. The line tilts, and never bends.</source>
        <translation>给“均值 μ₁”输入另一个值。直线会倾斜，但不会弯曲。</translation>
    </message>
    <message>
        <source>Typical row</source>
        <translation>典型行</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo the logarithm</source>
        <translation>去掉对数</translation>
    </message>
    <message>
        <source>Unequal covariances</source>
        <translation>协方差不相等</translation>
    </message>
    <message>
        <source>Unequal priors push it towards the rarer class. They add $\log(\pi_1/\pi_0)$ to $b$, now {{bayes_b}}, and leave $w$ alone.</source>
        <translation>先验不等时，边界移向较稀少的一类。先验给 $b$ 加上 $\log(\pi_1/\pi_0)$，使它变为 {{bayes_b}}，而 $w$ 不变。</translation>
    </message>
    <message>
        <source>Unknown: only generated points come with their true distribution.</source>
        <translation>未知：只有模拟生成的样本才带有真实分布。</translation>
    </message>
    <message>
        <source>Unlike the step, the sigmoid has a slope $\sigma&apos;(z)$ everywhere. Where do you expect it to be steepest?</source>
        <translation>与阶跃函数不同，Sigmoid 函数处处有斜率 $\sigma&apos;(z)$。你认为哪里最陡？</translation>
    </message>
    <message>
        <source>Untitled step</source>
        <translation>未命名步骤</translation>
    </message>
    <message>
        <source>Up to {count:,} rows are used.</source>
        <translation>最多使用 {count:,} 行。</translation>
    </message>
    <message>
        <source>Use a safe rate</source>
        <translation>使用安全学习率</translation>
    </message>
    <message>
        <source>Use every column</source>
        <translation>使用所有列</translation>
    </message>
    <message>
        <source>Use only the rows in which</source>
        <translation>只使用满足以下条件的行</translation>
    </message>
    <message>
        <source>Use the chain rule</source>
        <translation>应用链式法则</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>默认文字大小</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Value of a feature</source>
        <translation>某个特征的值</translation>
    </message>
    <message>
        <source>Waiting times often have exponential densities, which look nothing like bells. Will the log-odds be straight?</source>
        <translation>等待时间常服从指数分布，其密度完全不像钟形。对数几率还会是直线吗？</translation>
    </message>
    <message>
        <source>Wald’s p</source>
        <translation>Wald p 值</translation>
    </message>
    <message>
        <source>We assume that the labels are independent. Then the probability of them all is the product of the sticks.</source>
        <translation>假设各标签相互独立，它们同时出现的概率就是各竖线长度之积。</translation>
    </message>
    <message>
        <source>We clear the fraction, and $p$ is on both sides.</source>
        <translation>去分母后，两边都含有 $p$。</translation>
    </message>
    <message>
        <source>We could just count mistakes. But that loss is flat, so it has no slope to follow.</source>
        <translation>我们可以只数错分的个数。但这种损失是平的，没有斜率可循。</translation>
    </message>
    <message>
        <source>We make one assumption: the log-odds is the linear score $z = w^T x + b$. What is the probability then?</source>
        <translation>我们只作一个假设：对数几率等于线性得分 $z = w^T x + b$。那么概率是多少？</translation>
    </message>
    <message>
        <source>We would rather have a probability than a verdict. How probable is Class 1 at each score? Sketch the curve that you expect.</source>
        <translation>比起一个结论，我们更想要概率。各个得分下，类别 1 的概率有多大？画出你预想的曲线。</translation>
    </message>
    <message>
        <source>Weight, high end of the 95% interval</source>
        <translation>权重的 95% 区间上限</translation>
    </message>
    <message>
        <source>Weight, low end of the 95% interval</source>
        <translation>权重的 95% 区间下限</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>What a weight does to the odds</source>
        <translation>权重如何影响几率</translation>
    </message>
    <message>
        <source>What are the logit’s domain and range?</source>
        <translation>Logit 函数的定义域和值域是什么？</translation>
    </message>
    <message>
        <source>What happens to the chain there?</source>
        <translation>这串箭头在那里会怎样？</translation>
    </message>
    <message>
        <source>What holds the weights back then?</source>
        <translation>那时还有什么牵制权重？</translation>
    </message>
    <message>
        <source>What if the classes are not Gaussian?</source>
        <translation>如果各类不服从高斯分布呢？</translation>
    </message>
    <message>
        <source>What is left is a quadratic</source>
        <translation>剩下的是二次函数</translation>
    </message>
    <message>
        <source>What is left is a straight line</source>
        <translation>剩下的是一条直线</translation>
    </message>
    <message>
        <source>What is left is the error $p - y$. Each point pulls the curve towards its own label.</source>
        <translation>剩下的就是误差 $p - y$。每个样本都把曲线拉向自己的标签。</translation>
    </message>
    <message>
        <source>What remains is $\sum_i (p_i - y_i)\,x_i$, the gradient. At the best fit these pulls balance.</source>
        <translation>剩下的 $\sum_i (p_i - y_i)\,x_i$ 就是梯度。在最优解处，这些拉力相互平衡。</translation>
    </message>
    <message>
        <source>When are separate sigmoids right?</source>
        <translation>什么时候该各用各的 Sigmoid？</translation>
    </message>
    <message>
        <source>When labels can hold together, like the tags of a photograph.</source>
        <translation>多个标签可以同时成立时，比如一张照片的多个标签。</translation>
    </message>
    <message>
        <source>When the points lie far from the origin, a change in $w$ is nearly undone by one in $b$. The bowl becomes a ravine.</source>
        <translation>样本远离原点时，$w$ 的变化几乎能被 $b$ 的变化抵消。碗变成了峡谷。</translation>
    </message>
    <message>
        <source>Where P = ½</source>
        <translation>P = ½ 的位置</translation>
    </message>
    <message>
        <source>Where are all the events that are less likely than not?</source>
        <translation>发生的可能性不到一半的事件都在哪里？</translation>
    </message>
    <message>
        <source>Where are the two classes equally probable?</source>
        <translation>两类在哪里概率相等？</translation>
    </message>
    <message>
        <source>Where does this end?</source>
        <translation>最终会变成什么？</translation>
    </message>
    <message>
        <source>Where is that?</source>
        <translation>那是多少？</translation>
    </message>
    <message>
        <source>Where the bells cross. Anywhere else, the taller bell is the more probable class.</source>
        <translation>在两条曲线的交点。在别处，哪条曲线高，哪一类的概率就大。</translation>
    </message>
    <message>
        <source>Where the probability is ½</source>
        <translation>概率为 ½ 的位置</translation>
    </message>
    <message>
        <source>Where the weights come from</source>
        <translation>权重从何而来</translation>
    </message>
    <message>
        <source>Where training starts</source>
        <translation>训练的起点</translation>
    </message>
    <message>
        <source>Where z = 0</source>
        <translation>z = 0 的位置</translation>
    </message>
    <message>
        <source>Which odds ratio would mean that texture tells us nothing?</source>
        <translation>几率比为多少，表示纹理不提供任何信息？</translation>
    </message>
    <message>
        <source>Which points pull hardest?</source>
        <translation>哪些样本的拉力最大？</translation>
    </message>
    <message>
        <source>Which score gives certainty?</source>
        <translation>得分多大才能完全确定？</translation>
    </message>
    <message>
        <source>Which way is downhill? Start from the loss $\ell$ of the ringed point.</source>
        <translation>哪个方向是下坡？先看圈出的点的损失 $\ell$。</translation>
    </message>
    <message>
        <source>While the classes overlap these balance, and the size of the weights, $\Vert w \Vert$, levels off.</source>
        <translation>只要两类有重叠，得失就会平衡，权重的大小 $\Vert w \Vert$ 趋于稳定。</translation>
    </message>
    <message>
        <source>Why does $x_2$ get a weight?</source>
        <translation>为什么 $x_2$ 也有权重？</translation>
    </message>
    <message>
        <source>Why does LDA tend to do better here?</source>
        <translation>为什么这里 LDA 往往更好？</translation>
    </message>
    <message>
        <source>Why does the cross-entropy keep its slope? Its logarithm undoes the sigmoid’s exponential.</source>
        <translation>交叉熵为什么能保有斜率？它的对数抵消了 Sigmoid 函数中的指数。</translation>
    </message>
    <message>
        <source>Why does the fit not choose larger weights, and be surer?</source>
        <translation>拟合时为什么不选更大的权重，让模型更有把握？</translation>
    </message>
    <message>
        <source>Why does the loss not fall to zero?</source>
        <translation>为什么损失降不到零？</translation>
    </message>
    <message>
        <source>Why does the loss start at 0.693?</source>
        <translation>为什么损失从 0.693 开始？</translation>
    </message>
    <message>
        <source>Why does the wider class win on both sides?</source>
        <translation>为什么两侧都是较宽的一类胜出？</translation>
    </message>
    <message>
        <source>Why not a straight line?</source>
        <translation>为什么不用直线？</translation>
    </message>
    <message>
        <source>Why not always use Newton?</source>
        <translation>为什么不总用牛顿法？</translation>
    </message>
    <message>
        <source>Why not another loss?</source>
        <translation>为什么不用别的损失？</translation>
    </message>
    <message>
        <source>Why not fit a separate logistic regression for each class, against the rest?</source>
        <translation>为什么不让每一类对其余类别单独做一次 Logistic 回归？</translation>
    </message>
    <message>
        <source>Why not probit?</source>
        <translation>为什么不用 Probit？</translation>
    </message>
    <message>
        <source>Why not something else?</source>
        <translation>为什么不用别的？</translation>
    </message>
    <message>
        <source>Why prefer the sigmoid, then?</source>
        <translation>那为什么偏爱 Sigmoid 函数？</translation>
    </message>
    <message>
        <source>Why should the curve be the sigmoid? A linear score can be any number, but a probability $p$ is shut in between 0 and 1.</source>
        <translation>为什么偏偏是 Sigmoid 函数？线性得分可以取任何实数，概率 $p$ 却被限制在 0 和 1 之间。</translation>
    </message>
    <message>
        <source>Why the sigmoid is the natural function for classification.</source>
        <translation>为什么 Sigmoid 函数是分类问题的自然选择。</translation>
    </message>
    <message>
        <source>Why the sigmoid?</source>
        <translation>为什么是 Sigmoid 函数？</translation>
    </message>
    <message>
        <source>Why use fresh points?</source>
        <translation>为什么要用新样本？</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Wine (real data)</source>
        <translation>葡萄酒（真实数据）</translation>
    </message>
    <message>
        <source>Wine: S. Aeberhard and M. Forina, UCI Machine Learning Repository, CC BY 4.0.</source>
        <translation>Wine：S. Aeberhard 和 M. Forina，UCI Machine Learning Repository，CC BY 4.0。</translation>
    </message>
    <message>
        <source>With $\lambda$ = {{l2}} the weight settles at {{w}}.</source>
        <translation>$\lambda$ = {{l2}} 时，权重稳定在 {{w}}。</translation>
    </message>
    <message>
        <source>With answers</source>
        <translation>包含答案</translation>
    </message>
    <message>
        <source>With equal spreads the boundary is a parabola, on the edge between the other two kinds.</source>
        <translation>标准差相等时，边界是抛物线，恰好处在另外两种曲线的分界上。</translation>
    </message>
    <message>
        <source>With heavy tails no polynomial gives the true log-odds.</source>
        <translation>重尾时，任何多项式都给不出真实的对数几率。</translation>
    </message>
    <message>
        <source>With more classes, each gets its own linear score $z_k$. How can scores become probabilities?</source>
        <translation>类别更多时，每一类都有自己的线性得分 $z_k$。怎样把得分变成概率？</translation>
    </message>
    <message>
        <source>With one feature we see the whole curve. A growing weight steepens the sigmoid: now $w$ = {{w}}.</source>
        <translation>只有一个特征时，可以看到整条曲线。权重越大，Sigmoid 曲线越陡：现在 $w$ = {{w}}。</translation>
    </message>
    <message>
        <source>With powers of the features up to degree {{degree}}, the boundary can bend around these {{cases}} points. Their loss keeps falling. Is the model getting better?</source>
        <translation>加入特征直到 {{degree}} 次的幂，边界就能绕着这 {{cases}} 个样本弯曲，损失不断下降。模型真的在变好吗？</translation>
    </message>
    <message>
        <source>With several features, a covariance matrix $\Sigma$ takes the variance’s place. Both classes share it, so their ellipses are alike.</source>
        <translation>有多个特征时，协方差矩阵 $\Sigma$ 取代方差。两类共用它，所以椭圆形状相同。</translation>
    </message>
    <message>
        <source>With some points left out, the rest cannot be fitted. {reason} The model can still be judged on the fitted rows.</source>
        <translation>留出部分样本后，其余样本无法拟合。{reason}仍可在用于拟合的行上评估模型。</translation>
    </message>
    <message>
        <source>With the penalty λ = {penalty} there is no band.</source>
        <translation>惩罚系数 λ = {penalty}，没有置信带。</translation>
    </message>
    <message>
        <source>With these values: {counts}</source>
        <translation>取这些值的有：{counts}</translation>
    </message>
    <message>
        <source>With two features we move a line, and the shading shows how sure the model is. The best weights have the largest likelihood: this is maximum likelihood.</source>
        <translation>有两个特征时，我们移动的是直线，底色表示模型的把握。使似然最大的权重就是最优权重，这就是极大似然。</translation>
    </message>
    <message>
        <source>With two features, each plot moves one and holds the other at the probe. The grey bar is a typical tumour’s log-odds.</source>
        <translation>有两个特征时，每幅图只变动一个，另一个固定在探针处。灰色条是典型肿瘤的对数几率。</translation>
    </message>
    <message>
        <source>Without answers</source>
        <translation>不含答案</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Would accuracy have warned us?</source>
        <translation>从准确率能看出问题吗？</translation>
    </message>
    <message>
        <source>Write a formula as $\sigma(z)$, or as $$\sigma(z)$$ on a line of its own.</source>
        <translation>公式写作 $\sigma(z)$；要单独成行，则写作 $$\sigma(z)$$。</translation>
    </message>
    <message>
        <source>Write a lesson</source>
        <translation>编写课程</translation>
    </message>
    <message>
        <source>Write softmax out for just two classes.</source>
        <translation>写出只有两类时的 Softmax。</translation>
    </message>
    <message>
        <source>Write the sigmoid as a power</source>
        <translation>把 Sigmoid 函数写成幂</translation>
    </message>
    <message>
        <source>X has shape {shape}. It may have up to {rows:,} rows and 1 to {features} columns.</source>
        <translation>X 的形状为 {shape}。它最多可有 {rows:,} 行，列数须为 1 到 {features}。</translation>
    </message>
    <message>
        <source>X has {count} columns, but the model has {expected}.</source>
        <translation>X 有 {count} 列，而模型需要 {expected} 列。</translation>
    </message>
    <message>
        <source>X has {rows:,} rows, so {name} must be a list of as many values, not of shape {shape}.</source>
        <translation>X 有 {rows:,} 行，所以 {name} 必须是同样长度的列表，形状不能是 {shape}。</translation>
    </message>
    <message>
        <source>X must be a table of numbers: {reason}</source>
        <translation>X 必须是数值表格：{reason}</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>异或（XOR）</translation>
    </message>
    <message>
        <source>Yes. The log-odds is still linear in the weights. Unequal covariances change the features, and the sigmoid stays.</source>
        <translation>是的。对数几率关于权重仍是线性的。协方差不等改变的只是特征，Sigmoid 函数不变。</translation>
    </message>
    <message>
        <source>Your changes to the points do not carry over to other columns. Go on?</source>
        <translation>换用其他列后，对样本的修改不会保留。要继续吗？</translation>
    </message>
    <message>
        <source>Your changes to “{name}” are not saved. Save them first?</source>
        <translation>对“{name}”的更改尚未保存。要先保存吗？</translation>
    </message>
    <message>
        <source>Your points or notes are not saved. Save them first?</source>
        <translation>你的样本或讲解尚未保存。要先保存吗？</translation>
    </message>
    <message>
        <source>Zero weights give every point a probability of $1/2$, which costs $\log 2$.</source>
        <translation>权重为零时，每个点的概率都是 $1/2$，损失为 $\log 2$。</translation>
    </message>
    <message>
        <source>Zoom the plane</source>
        <translation>缩放平面</translation>
    </message>
    <message>
        <source>above 1</source>
        <translation>大于 1</translation>
    </message>
    <message>
        <source>above the minimum</source>
        <translation>与最小值之差</translation>
    </message>
    <message>
        <source>accuracy {share}</source>
        <translation>准确率 {share}</translation>
    </message>
    <message>
        <source>actual</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>all {count:,} cases</source>
        <translation>{count:,} 个观测（全部）</translation>
    </message>
    <message>
        <source>and {count:,} more</source>
        <translation>另有 {count:,} 行</translation>
    </message>
    <message>
        <source>area {p}</source>
        <translation>面积 {p}</translation>
    </message>
    <message>
        <source>at the threshold {value}</source>
        <translation>阈值为 {value}</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>automatic: {value}</source>
        <translation>自动：{value}</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>below 0</source>
        <translation>小于 0</translation>
    </message>
    <message>
        <source>beside {name}</source>
        <translation>失败次数：{name}</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>by the most probable class</source>
        <translation>按概率最大的类别</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>comma (0,5)</source>
        <translation>逗号（0,5）</translation>
    </message>
    <message>
        <source>counts: {column}</source>
        <translation>频数：{column}</translation>
    </message>
    <message>
        <source>degree {degree}</source>
        <translation>次数 {degree}</translation>
    </message>
    <message>
        <source>density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>density × prior</source>
        <translation>密度 × 先验</translation>
    </message>
    <message>
        <source>deviance {value}</source>
        <translation>偏差 {value}</translation>
    </message>
    <message>
        <source>df</source>
        <translation>自由度</translation>
    </message>
    <message>
        <source>downhill</source>
        <translation>下坡方向</translation>
    </message>
    <message>
        <source>each on its own</source>
        <translation>各自一类</translation>
    </message>
    <message>
        <source>ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>error p − y</source>
        <translation>误差 p − y</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>failures: {column}</source>
        <translation>失败次数：{column}</translation>
    </message>
    <message>
        <source>false negatives</source>
        <translation>假反例</translation>
    </message>
    <message>
        <source>false positive rate</source>
        <translation>假正例率</translation>
    </message>
    <message>
        <source>false positives</source>
        <translation>假正例</translation>
    </message>
    <message>
        <source>for {factor}:</source>
        <translation>按 {factor}：</translation>
    </message>
    <message>
        <source>for {some} of the points</source>
        <translation>仅针对其中 {some} 个样本</translation>
    </message>
    <message>
        <source>Heavy-tailed</source>
        <translation>重尾</translation>
    </message>
    <message>
        <source>heavy-tailed classes</source>
        <translation>重尾的类别</translation>
    </message>
    <message>
        <source>held at {values}</source>
        <translation>固定在 {values}</translation>
    </message>
    <message>
        <source>hyperbola</source>
        <translation>双曲线</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>极限</translation>
    </message>
    <message>
        <source>line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>line {line} ({name})</source>
        <translation>第 {line} 行（{name}）</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>log-odds</source>
        <translation>对数几率</translation>
    </message>
    <message>
        <source>log-odds against {name}</source>
        <translation>相对于 {name} 的对数几率</translation>
    </message>
    <message>
        <source>log-odds of {chance}</source>
        <translation>{chance} 的对数几率</translation>
    </message>
    <message>
        <source>log-odds of {name}</source>
        <translation>{name} 的对数几率</translation>
    </message>
    <message>
        <source>log-odds z</source>
        <translation>对数几率 z</translation>
    </message>
    <message>
        <source>logarithm</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>logistic score z</source>
        <translation>Logistic 得分 z</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>loss (nats)</source>
        <translation>损失（奈特）</translation>
    </message>
    <message>
        <source>loss J + penalty</source>
        <translation>损失 J + 惩罚项</translation>
    </message>
    <message>
        <source>mean log loss {loss}   Brier {brier}</source>
        <translation>平均对数损失 {loss}   Brier {brier}</translation>
    </message>
    <message>
        <source>mean loss J</source>
        <translation>平均损失 J</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>missing: {codes}</source>
        <translation>缺失值：{codes}</translation>
    </message>
    <message>
        <source>no code</source>
        <translation>无代码</translation>
    </message>
    <message>
        <source>no finite coefficients exist</source>
        <translation>不存在有限的系数</translation>
    </message>
    <message>
        <source>no penalty</source>
        <translation>无惩罚项</translation>
    </message>
    <message>
        <source>no slope</source>
        <translation>没有斜率</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>not a probability</source>
        <translation>不是概率</translation>
    </message>
    <message>
        <source>observed share</source>
        <translation>实际比例</translation>
    </message>
    <message>
        <source>observed share of {name}</source>
        <translation>{name} 的实际比例</translation>
    </message>
    <message>
        <source>odds</source>
        <translation>几率</translation>
    </message>
    <message>
        <source>odds = {odds}</source>
        <translation>几率 = {odds}</translation>
    </message>
    <message>
        <source>odds ratio</source>
        <translation>几率比</translation>
    </message>
    <message>
        <source>one</source>
        <translation>一个</translation>
    </message>
    <message>
        <source>one point</source>
        <translation>一个点</translation>
    </message>
    <message>
        <source>only for a linear model</source>
        <translation>仅适用于线性模型</translation>
    </message>
    <message>
        <source>only for the exact fit, without a penalty</source>
        <translation>仅适用于无惩罚的精确解</translation>
    </message>
    <message>
        <source>only where {condition}</source>
        <translation>仅限 {condition}</translation>
    </message>
    <message>
        <source>out of {column}</source>
        <translation>试验次数：{column}</translation>
    </message>
    <message>
        <source>out of {name}</source>
        <translation>试验次数：{name}</translation>
    </message>
    <message>
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>p-value</source>
        <translation>p 值</translation>
    </message>
    <message>
        <source>parabola</source>
        <translation>抛物线</translation>
    </message>
    <message>
        <source>pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>point (0.5)</source>
        <translation>点（0.5）</translation>
    </message>
    <message>
        <source>points edited</source>
        <translation>样本已编辑</translation>
    </message>
    <message>
        <source>positive class: {name}</source>
        <translation>正类：{name}</translation>
    </message>
    <message>
        <source>positive: {name}</source>
        <translation>正类：{name}</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>predicted {chance}</source>
        <translation>预测的 {chance}</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>present</source>
        <translation>有</translation>
    </message>
    <message>
        <source>probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>probability of the point’s class</source>
        <translation>样本所属类别的概率</translation>
    </message>
    <message>
        <source>probe out of view</source>
        <translation>探针在视野之外</translation>
    </message>
    <message>
        <source>pull, y − p</source>
        <translation>拉力 y − p</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>reference: {levels}</source>
        <translation>参照水平：{levels}</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>score z</source>
        <translation>得分 z</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>separable classes have no finite coefficients</source>
        <translation>类别可分时没有有限的系数</translation>
    </message>
    <message>
        <source>sigview cannot keep a copy of your work in case of a crash, so save it soon.</source>
        <translation>sigview 无法为你的工作保留崩溃恢复副本，请尽快保存。</translation>
    </message>
    <message>
        <source>sigview document</source>
        <translation>sigview 文档</translation>
    </message>
    <message>
        <source>sigview was stopped with unsaved work in it. Bring that back?</source>
        <translation>sigview 上次中止时还有未保存的工作。要恢复吗？</translation>
    </message>
    <message>
        <source>size: up to {count:,} cases</source>
        <translation>大小：最多 {count:,} 个观测</translation>
    </message>
    <message>
        <source>slope of the loss</source>
        <translation>损失的斜率</translation>
    </message>
    <message>
        <source>slope {name}</source>
        <translation>斜率 {name}</translation>
    </message>
    <message>
        <source>slope {slope}</source>
        <translation>斜率 {slope}</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>std. error</source>
        <translation>标准误</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>step H(z)</source>
        <translation>阶跃 H(z)</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>tail: min(P, 1 − P)</source>
        <translation>尾部：min(P, 1 − P)</translation>
    </message>
    <message>
        <source>temperature {value}</source>
        <translation>温度 {value}</translation>
    </message>
    <message>
        <source>test accuracy {accuracy}</source>
        <translation>测试准确率 {accuracy}</translation>
    </message>
    <message>
        <source>test rows</source>
        <translation>测试行</translation>
    </message>
    <message>
        <source>test {loss}</source>
        <translation>测试 {loss}</translation>
    </message>
    <message>
        <source>tested where {condition}</source>
        <translation>测试行：{condition}</translation>
    </message>
    <message>
        <source>the fitted rows</source>
        <translation>用于拟合的行</translation>
    </message>
    <message>
        <source>the log-odds is not a polynomial</source>
        <translation>对数几率不是多项式</translation>
    </message>
    <message>
        <source>the other {count} weights</source>
        <translation>其他 {count} 个权重</translation>
    </message>
    <message>
        <source>the penalty’s pull</source>
        <translation>惩罚项的拉力</translation>
    </message>
    <message>
        <source>the picked point ({name})</source>
        <translation>选中的样本（{name}）</translation>
    </message>
    <message>
        <source>the points’ pulls, tip to tail</source>
        <translation>样本的拉力，首尾相接</translation>
    </message>
    <message>
        <source>the probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余类别</translation>
    </message>
    <message>
        <source>the test rows</source>
        <translation>测试行</translation>
    </message>
    <message>
        <source>threshold {value}</source>
        <translation>阈值 {value}</translation>
    </message>
    <message>
        <source>training step {step}</source>
        <translation>训练第 {step} 步</translation>
    </message>
    <message>
        <source>true err.</source>
        <translation>泛化误差</translation>
    </message>
    <message>
        <source>true negatives</source>
        <translation>真反例</translation>
    </message>
    <message>
        <source>true positive rate</source>
        <translation>真正例率</translation>
    </message>
    <message>
        <source>true positives</source>
        <translation>真正例</translation>
    </message>
    <message>
        <source>two</source>
        <translation>两个</translation>
    </message>
    <message>
        <source>two lines</source>
        <translation>两条直线</translation>
    </message>
    <message>
        <source>two points</source>
        <translation>两个点</translation>
    </message>
    <message>
        <source>typical row</source>
        <translation>典型行</translation>
    </message>
    <message>
        <source>unseen points</source>
        <translation>测试样本</translation>
    </message>
    <message>
        <source>unseen rows</source>
        <translation>未见过的行</translation>
    </message>
    <message>
        <source>unseen {loss}</source>
        <translation>测试 {loss}</translation>
    </message>
    <message>
        <source>updating…</source>
        <translation>正在更新…</translation>
    </message>
    <message>
        <source>value</source>
        <translation>函数值</translation>
    </message>
    <message>
        <source>with {terms}</source>
        <translation>含 {terms}</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>不予给出</translation>
    </message>
    <message>
        <source>without {terms}</source>
        <translation>不含 {terms}</translation>
    </message>
    <message>
        <source>z = {z}   odds = {odds}   {chance} = {p}</source>
        <translation>z = {z}   几率 = {odds}   {chance} = {p}</translation>
    </message>
    <message>
        <source>z value</source>
        <translation>z 值</translation>
    </message>
    <message>
        <source>z: own class against the rest</source>
        <translation>z：所属类别对其余类别</translation>
    </message>
    <message>
        <source>z: {name} against the rest</source>
        <translation>z：{name} 对其余类别</translation>
    </message>
    <message>
        <source>{cases:,} cases</source>
        <translation>{cases:,} 个观测</translation>
    </message>
    <message>
        <source>{count:,} cases</source>
        <translation>{count:,} 个观测</translation>
    </message>
    <message>
        <source>{count:,} cases · accuracy {accuracy} · mean loss {loss}</source>
        <translation>{count:,} 个观测 · 准确率 {accuracy} · 平均损失 {loss}</translation>
    </message>
    <message>
        <source>{count:,} cases, each left out of its fit</source>
        <translation>{count:,} 个观测（交叉验证）</translation>
    </message>
    <message>
        <source>{count:,} fitted cases</source>
        <translation>{count:,} 个训练观测</translation>
    </message>
    <message>
        <source>{count:,} fresh points</source>
        <translation>{count:,} 个新样本</translation>
    </message>
    <message>
        <source>{count:,} generated points</source>
        <translation>{count:,} 个生成的样本</translation>
    </message>
    <message>
        <source>{count:,} of {name}</source>
        <translation>{name} {count:,} 个</translation>
    </message>
    <message>
        <source>{count:,} rows used</source>
        <translation>使用了 {count:,} 行</translation>
    </message>
    <message>
        <source>{count:,} skipped</source>
        <translation>跳过 {count:,} 行</translation>
    </message>
    <message>
        <source>{count:,} test cases</source>
        <translation>{count:,} 个测试观测</translation>
    </message>
    <message>
        <source>{count:,} test rows</source>
        <translation>{count:,} 个测试行</translation>
    </message>
    <message>
        <source>{count} other features held at the probe</source>
        <translation>其他 {count} 个特征固定在探针处</translation>
    </message>
    <message>
        <source>{count} others</source>
        <translation>其他 {count} 项</translation>
    </message>
    <message>
        <source>{label} by {feature}</source>
        <translation>{label} 随 {feature} 的变化</translation>
    </message>
    <message>
        <source>{label} by {feature}, for each {factor}</source>
        <translation>{label} 随 {feature} 的变化，按 {factor} 分组</translation>
    </message>
    <message>
        <source>{label} counts successes beside failures in</source>
        <translation>{label} 为成功次数，失败次数取自</translation>
    </message>
    <message>
        <source>{label} counts successes out of</source>
        <translation>{label} 为成功次数，试验次数取自</translation>
    </message>
    <message>
        <source>{link} score</source>
        <translation>{link} 得分</translation>
    </message>
    <message>
        <source>{link}’s coefficients are not on the log-odds scale.</source>
        <translation>{link} 的系数不在对数几率尺度上。</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} 到 {high}</translation>
    </message>
    <message>
        <source>{model} (limit)</source>
        <translation>{model}（极限）</translation>
    </message>
    <message>
        <source>{model} on {rows}</source>
        <translation>{model}，基于 {rows}</translation>
    </message>
    <message>
        <source>{model}, L2 penalty {penalty:g}</source>
        <translation>{model}，L2 惩罚 {penalty:g}</translation>
    </message>
    <message>
        <source>{model}, degree {degree}</source>
        <translation>{model}，{degree} 次</translation>
    </message>
    <message>
        <source>{name} against the rest</source>
        <translation>{name} 对其余类别</translation>
    </message>
    <message>
        <source>{name} link</source>
        <translation>{name} 连接函数</translation>
    </message>
    <message>
        <source>{name}, against {level}</source>
        <translation>{name}，相对于 {level}</translation>
    </message>
    <message>
        <source>{name}, edited</source>
        <translation>{name}（已编辑）</translation>
    </message>
    <message>
        <source>{noise} noise ε of size s = {scale}, at z = {z}.</source>
        <translation>{noise} 噪声 ε，尺度 s = {scale}，z = {z}。</translation>
    </message>
    <message>
        <source>{one} beside {other}</source>
        <translation>两种模型：{one}、{other}</translation>
    </message>
    <message>
        <source>{points} points cannot determine {terms} coefficients. Add points, lower the degree or add a penalty.</source>
        <translation>{points} 个样本无法确定 {terms} 个系数。请增加样本、降低次数或加入惩罚项。</translation>
    </message>
    <message>
        <source>{reading}, with a 95% interval from {low} to {high}</source>
        <translation>{reading}，95% 区间为 {low} 到 {high}</translation>
    </message>
    <message>
        <source>{rows:,} rows</source>
        <translation>{rows:,} 行</translation>
    </message>
    <message>
        <source>{rows:,} rows used. Classes: {counts}</source>
        <translation>使用了 {rows:,} 行。类别：{counts}</translation>
    </message>
    <message>
        <source>{rows}, by the most probable class:</source>
        <translation>{rows}，按概率最大的类别预测：</translation>
    </message>
    <message>
        <source>{rows}, predicting {name} where its probability is above {threshold:g}:</source>
        <translation>{rows}，概率高于 {threshold:g} 时预测为 {name}：</translation>
    </message>
    <message>
        <source>{rows}, with 95% intervals</source>
        <translation>{rows}，附 95% 区间</translation>
    </message>
    <message>
        <source>{shape}, out of view</source>
        <translation>{shape}，在视野之外</translation>
    </message>
    <message>
        <source>{share} wrong</source>
        <translation>错误率 {share}</translation>
    </message>
    <message>
        <source>{term}, for {name}</source>
        <translation>{term}，类别 {name}</translation>
    </message>
    <message>
        <source>{title} ({first} to {last} of {count})</source>
        <translation>{title}（第 {first} 至 {last} 个，共 {count} 个）</translation>
    </message>
    <message>
        <source>{title} on {label}</source>
        <translation>对 {label} 的{title}</translation>
    </message>
    <message>
        <source>{title}: {name} against the rest</source>
        <translation>{title}：{name} 对其余类别</translation>
    </message>
    <message>
        <source>{typed} could mean two things. Type {large} or {small}.</source>
        <translation>{typed} 有两种理解。请输入 {large} 或 {small}。</translation>
    </message>
    <message>
        <source>{used:,} rows will be used, and {skipped:,} skipped.</source>
        <translation>将使用 {used:,} 行，跳过 {skipped:,} 行。</translation>
    </message>
    <message>
        <source>{value} in “{column}” (first on line {line}) is used as a number, but it looks like a code for a missing value.</source>
        <translation>“{column}”中的 {value}（首见于第 {line} 行）被当作数值使用，但它像是缺失值代码。</translation>
    </message>
    <message>
        <source>“{column}” cannot be a category: nearly every row has a value of its own, such as “{value}”.</source>
        <translation>“{column}”不能作为分类变量：几乎每行的值都不同，例如“{value}”。</translation>
    </message>
    <message>
        <source>“{column}” has both {one} and {other}. Give all its numbers a % sign, or none.</source>
        <translation>“{column}”中既有 {one} 又有 {other}。请给所有数都加上 %，或者都不加。</translation>
    </message>
    <message>
        <source>“{column}” has no level “{level}” in the rows used. Its levels are: {levels}.</source>
        <translation>在所用的行中，“{column}”没有水平“{level}”。它的水平有：{levels}。</translation>
    </message>
    <message>
        <source>“{column}” has no value “{value}”. Its values are: {values}.</source>
        <translation>“{column}”中没有值“{value}”。它的值有：{values}。</translation>
    </message>
    <message>
        <source>“{column}” has {count:,} different values, such as “{value}”. A category can have at most {limit} levels.</source>
        <translation>“{column}”有 {count:,} 个不同的值，例如“{value}”。分类变量最多只能有 {limit} 个水平。</translation>
    </message>
    <message>
        <source>“{column}” has {count:,} different values. A label can have at most {limit} classes.</source>
        <translation>“{column}”有 {count:,} 个不同的值，而标签最多只能有 {limit} 个类别。</translation>
    </message>
    <message>
        <source>“{column}” has {count:,} different values. A label can have at most {limit} classes. If it counts successes, also choose the column of trials or of failures.</source>
        <translation>“{column}”有 {count:,} 个不同的值，而标签最多只能有 {limit} 个类别。如果它是成功次数，请同时选择试验次数或失败次数所在的列。</translation>
    </message>
    <message>
        <source>“{column}” holds numbers, and “{value}” is not one.</source>
        <translation>“{column}”是数值列，而“{value}”不是数值。</translation>
    </message>
    <message>
        <source>“{column}” holds proportions, not classes. To fit proportions, the table needs a column that says how many trials each row had.</source>
        <translation>“{column}”是比例，不是类别。要拟合比例，表中须有一列给出每行的试验次数。</translation>
    </message>
    <message>
        <source>“{column}” is continuous, so it cannot be the label: it has {count:,} different values. Choose a column of classes.</source>
        <translation>“{column}”是连续变量，有 {count:,} 个不同的值，不能用作标签。请选择表示类别的列。</translation>
    </message>
    <message>
        <source>“{column}” is missing.</source>
        <translation>“{column}”缺失。</translation>
    </message>
    <message>
        <source>“{column}” is to be a category, but it is not among the features.</source>
        <translation>“{column}”被指定为分类变量，但它不在特征之列。</translation>
    </message>
    <message>
        <source>“{column}” is “{value}” in every row used, so it cannot be a feature.</source>
        <translation>在所用的每一行中，“{column}”都是“{value}”，不能作为特征。</translation>
    </message>
    <message>
        <source>“{condition}” cannot be decided. Only numbers, and dates written as 2021-12-31, have an order. For other text use = or !=.</source>
        <translation>无法判断“{condition}”。只有数值和写成 2021-12-31 形式的日期才能比较大小。其他文本请用 = 或 !=。</translation>
    </message>
    <message>
        <source>“{label}” does not look like classes. This may be a grouped table, in which it counts successes out of “{trials}”.</source>
        <translation>“{label}”不像是类别。这可能是分组数据表，该列是“{trials}”次试验中的成功次数。</translation>
    </message>
    <message>
        <source>“{label}” is read as successes out of “{trials}” trials.</source>
        <translation>“{label}”按“{trials}”次试验中的成功次数读取。</translation>
    </message>
    <message>
        <source>“{label}” is read as successes, and “{failures}” as failures.</source>
        <translation>“{label}”按成功次数读取，“{failures}”按失败次数读取。</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>“{name}”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened: {reason}.</source>
        <translation>无法打开“{name}”：{reason}。</translation>
    </message>
    <message>
        <source>“{name}” cannot be read: {reason}.</source>
        <translation>无法读取“{name}”：{reason}。</translation>
    </message>
    <message>
        <source>“{name}” could not be written, because the disk is full. Nothing was changed.</source>
        <translation>磁盘已满，无法写入“{name}”。未做任何更改。</translation>
    </message>
    <message>
        <source>“{name}” could not be written: {reason}. Nothing was changed.</source>
        <translation>无法写入“{name}”：{reason}。未做任何更改。</translation>
    </message>
    <message>
        <source>“{name}” has been changed by another window or program since you opened it. Replacing it would lose those changes.</source>
        <translation>“{name}”在你打开之后已被其他窗口或程序修改。替换它会丢失那些更改。</translation>
    </message>
    <message>
        <source>“{name}” has the same value in every row, so it cannot be a feature.</source>
        <translation>“{name}”在每一行都取相同的值，不能用作特征。</translation>
    </message>
    <message>
        <source>“{name}” is a category with {count} levels, and a Gaussian needs numbers.</source>
        <translation>“{name}”是有 {count} 个水平的分类变量，而高斯分布需要数值。</translation>
    </message>
    <message>
        <source>“{name}” is missing in row {row} (counting from 0).</source>
        <translation>“{name}”在第 {row} 行（从 0 数起）缺失。</translation>
    </message>
    <message>
        <source>“{name}” is your own table, which is never written to. Choose another name.</source>
        <translation>“{name}”是你的原始表格，不会被改写。请另选文件名。</translation>
    </message>
    <message>
        <source>“{name}” is {value} in row {row} (counting from 0). It must be a number within ±{limit:g}.</source>
        <translation>“{name}”在第 {row} 行（从 0 数起）为 {value}。它必须是 ±{limit:g} 以内的数。</translation>
    </message>
    <message>
        <source>“{name}” must be from {low:g} to {high:g}.</source>
        <translation>“{name}”必须在 {low:g} 到 {high:g} 之间。</translation>
    </message>
    <message>
        <source>“{name}” repeats what the terms before it say, so the fit is not unique. Leave it out, lower the degree or add a penalty.</source>
        <translation>“{name}”与前面各项的信息重复，拟合结果不唯一。请去掉它、降低次数或加入惩罚项。</translation>
    </message>
    <message>
        <source>“{text}” could be one number or several. Write a number as 9999 or 99.9, and give several codes one by one.</source>
        <translation>“{text}”可能是一个数，也可能是几个数。请把数写成 9999 或 99.9 的形式，多个代码请逐个给出。</translation>
    </message>
    <message>
        <source>“{text}” is no condition. Write a column, one of = != &lt; &lt;= &gt; &gt;=, and a value, such as “Year &gt;= 2005”.</source>
        <translation>“{text}”不是条件。请依次写出列名、= != &lt; &lt;= &gt; &gt;= 之一和一个值，如“Year &gt;= 2005”。</translation>
    </message>
    <message>
        <source>“{value}” in “{column}” is not a number with “{mark}” as the decimal mark.</source>
        <translation>以“{mark}”为小数点时，“{column}”中的“{value}”不是数值。</translation>
    </message>
    <message>
        <source>“{value}” in “{column}” is not a number.</source>
        <translation>“{column}”中的“{value}”不是数值。</translation>
    </message>
    <message>
        <source>“{value}” in “{column}” stands for no value.</source>
        <translation>“{column}”中的“{value}”表示缺失值。</translation>
    </message>
    <message>
        <source>“{where}” leaves only the class “{name}” to fit. A classifier needs at least two.</source>
        <translation>经“{where}”筛选后只剩下类别“{name}”。分类器至少需要两个类别。</translation>
    </message>
    <message>
        <source>★ Minimum at {weights}</source>
        <translation>★ 最小值位于 {weights}</translation>
    </message>
</context>
</TS>
