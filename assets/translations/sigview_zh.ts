<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>sigview</name>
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
        <source>(Intercept)</source>
        <translation>(截距)</translation>
    </message>
    <message>
        <source>A bowl with one bottom</source>
        <translation>只有一个底的碗</translation>
    </message>
    <message>
        <source>A degree and a penalty apply only to the logistic model.</source>
        <translation>次数和惩罚项只适用于 Logistic 模型。</translation>
    </message>
    <message>
        <source>A document has from 1 to {limit} steps.</source>
        <translation>文档须有 1 到 {limit} 个步骤。</translation>
    </message>
    <message>
        <source>A hard decision</source>
        <translation>硬判决</translation>
    </message>
    <message>
        <source>A hyperbola, or a pair of lines</source>
        <translation>双曲线，或一对直线</translation>
    </message>
    <message>
        <source>A line gives each point a probability $p_i$ of being in Class 1. The probability of all the labels that we really saw is the likelihood, $L = \prod_i p_i^{y_i} (1 - p_i)^{1 - y_i}$. For this poor guess it is 0.000260.</source>
        <translation>一条直线给出每个点属于类别 1 的概率 $p_i$。实际观测到的全部标签同时出现的概率就是似然：$L = \prod_i p_i^{y_i} (1 - p_i)^{1 - y_i}$。眼下这条直线猜得不好，似然只有 0.000260。</translation>
    </message>
    <message>
        <source>A linear classifier gives each point a score $z = w^T x + b$ and answers by its sign: the step $H(z)$ is 1 for $z &gt; 0$, and 0 otherwise. But these classes overlap, and the step is as sure beside the boundary as far from it.</source>
        <translation>线性分类器给每个点一个得分 $z = w^T x + b$，再按其符号作答：阶跃函数 $H(z)$ 在 $z &gt; 0$ 时为 1，否则为 0。可是这两类相互重叠，而阶跃函数在决策边界旁和在远处一样笃定。</translation>
    </message>
    <message>
        <source>A linear score can be any number, but a probability is shut in $(0, 1)$. The odds $p/(1 - p)$ say how many times likelier yes is than no, and they fill $(0, \infty)$. A probability of 0.8 is odds of 4.</source>
        <translation>线性得分可以取任何值，概率却被限制在 $(0, 1)$ 内。几率 $p/(1 - p)$ 表示“是”的可能性是“否”的多少倍，它取遍 $(0, \infty)$。概率 0.8 对应的几率是 4。</translation>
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
        <source>A number between 0 and 1 need not be a true frequency. A model is calibrated if about 80% of the points that it gives 0.8 are positive. On fresh points this one follows the diagonal: its mean gap, the ECE, is 0.0152.</source>
        <translation>介于 0 和 1 之间的数未必是真实的频率。如果模型给出 0.8 的点中约有 80% 是正类，就称它是校准的。在新样本上，这个模型紧贴对角线：平均偏差（即 ECE）为 0.0152。</translation>
    </message>
    <message>
        <source>A parabola</source>
        <translation>抛物线</translation>
    </message>
    <message>
        <source>A penalty of $\lambda = 500$ shrinks the weights and pulls the probabilities towards $1/2$. The model is underconfident: it is right more often than it claims, and the ECE is 0.198.</source>
        <translation>$\lambda = 500$ 的惩罚使权重收缩，把概率拉向 $1/2$。模型信心不足：它判对的次数比自己声称的多，ECE 为 0.198。</translation>
    </message>
    <message>
        <source>A penalty restores the answer</source>
        <translation>惩罚项让解重新存在</translation>
    </message>
    <message>
        <source>A point of Class 0 loses $-\log(1 - \sigma(z)) = \log(1 + e^z)$. This is softplus, a ramp with its corner rounded. Its derivative is the sigmoid: at the marker its slope and the sigmoid’s height are both 0.731.</source>
        <translation>类别 0 的点，其损失为 $-\log(1 - \sigma(z)) = \log(1 + e^z)$。这就是 Softplus 函数，一道拐角被磨圆的斜坡。它的导数是 Sigmoid 函数：在游标处，它的斜率和 Sigmoid 的高度都是 0.731。</translation>
    </message>
    <message>
        <source>A polynomial of degree 4 has freedom enough to bend around these 60 points. Their loss keeps falling, but the dashed loss on unseen points turns upwards and ends at 0.50. This is overfitting. The plane opens on the exact fit, where endless training would lead.</source>
        <translation>4 次多项式足够灵活，能绕着这 60 个点弯曲。它们的损失不断下降，测试样本上的损失（虚线）却掉头向上，最后达到 0.50。这就是过拟合。平面起初显示精确拟合，即一直训练下去的结果。</translation>
    </message>
    <message>
        <source>A score for each class</source>
        <translation>每类一个得分</translation>
    </message>
    <message>
        <source>A sigmoid for each: the sum is {sum}</source>
        <translation>各自取 Sigmoid：总和为 {sum}</translation>
    </message>
    <message>
        <source>A slope to learn from</source>
        <translation>有斜率才能学习</translation>
    </message>
    <message>
        <source>A soft decision</source>
        <translation>软判决</translation>
    </message>
    <message>
        <source>A temperature divides the scores: $p = \sigma(z/T)$. At $T = 0.3$ the model is overconfident, with an ECE of 0.119. Fitting $T$ on unseen points repairs a model that is too sure or too timid, though not one of the wrong form.</source>
        <translation>把得分除以一个温度：$p = \sigma(z/T)$。$T = 0.3$ 时模型过度自信，ECE 为 0.119。在未参与训练的样本上拟合 $T$，可以修正过于自信或过于保守的模型，却修正不了形式错误的模型。</translation>
    </message>
    <message>
        <source>AIC</source>
        <translation>AIC</translation>
    </message>
    <message>
        <source>AUC = {area}   accuracy {accuracy}</source>
        <translation>AUC = {area}   准确率 {accuracy}</translation>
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
        <source>Add $(\lambda/2) \Vert w \Vert^2$ to the summed loss, and confidence has a price. With $\lambda = 1$ the same points have a finite best weight, 1.80, and the curve is a sigmoid again.</source>
        <translation>在总损失上加 $(\lambda/2) \Vert w \Vert^2$，自信就有了代价。$\lambda = 1$ 时，同样的点有了有限的最优权重 1.80，曲线又变回 Sigmoid。</translation>
    </message>
    <message>
        <source>Add a class, then drag the probe.</source>
        <translation>添加一个类别，再拖动探针。</translation>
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
        <source>Add class</source>
        <translation>添加类别</translation>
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
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>All three optimisers</source>
        <translation>显示三种优化算法</translation>
    </message>
    <message>
        <source>Along the slice: from Gaussians to the sigmoid</source>
        <translation>沿截线：从高斯分布到 Sigmoid</translation>
    </message>
    <message>
        <source>An ellipse</source>
        <translation>椭圆</translation>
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
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>答案：</translation>
    </message>
    <message>
        <source>Any softmax probability is still the sigmoid of a log-odds: $z = z_k - \log \sum_{j \neq k} e^{z_j}$. Between two classes the log-odds is linear. Against all the rest, as for Class 2 here, it bends where the strongest rival changes.</source>
        <translation>任何 Softmax 概率仍是某个对数几率的 Sigmoid：$z = z_k - \log \sum_{j \neq k} e^{z_j}$。两类之间的对数几率是线性的；而相对于其余所有类别时（如这里的类别 2），它会在最强对手更替的地方拐弯。</translation>
    </message>
    <message>
        <source>Anything above zero will do. The penalty grows without bound, while the loss has only so far to fall.</source>
        <translation>大于零就行。惩罚项可以无限增大，而损失的下降是有限的。</translation>
    </message>
    <message>
        <source>As a function of $p$, the log-odds is called the logit. Solving $e^z = p/(1 - p)$ for $p$ gives $\sigma(z)$. Each undoes the other, so their graphs are mirror images in the diagonal.</source>
        <translation>把对数几率看作 $p$ 的函数，就称为 Logit 函数。从 $e^z = p/(1 - p)$ 解出 $p$，便得到 $\sigma(z)$。两者互为反函数，所以图像关于对角线对称。</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>At the marker: {own} against {rest}</source>
        <translation>游标处：{own} 比 {rest}</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>Back to the exact fit</source>
        <translation>回到精确解</translation>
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
        <source>Bayes error {error}: no classifier’s true error is lower.</source>
        <translation>贝叶斯误差 {error}：任何分类器的泛化误差都不会更低。</translation>
    </message>
    <message>
        <source>Because the slope of softplus is the sigmoid, the gradient of the mean loss is the mean of $(p_i - y_i)\,x_i$: error times input. Each step of descent moves the weights against the gradient, scaled by a learning rate $\eta$.</source>
        <translation>因为 Softplus 的导数是 Sigmoid 函数，平均损失的梯度就是 $(p_i - y_i)\,x_i$ 的平均值，即误差乘以输入。每一步都让权重沿负梯度方向移动，步长由学习率 $\eta$ 控制。</translation>
    </message>
    <message>
        <source>Bell curves</source>
        <translation>钟形曲线</translation>
    </message>
    <message>
        <source>Both roads lead to Bayes</source>
        <translation>殊途同归于贝叶斯</translation>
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
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Change “Shift scores” in the side bar (key C). The top bars move; the middle ones stand still.</source>
        <translation>在侧栏（C 键）调整“平移得分”。上排的柱子在动，中排的不动。</translation>
    </message>
    <message>
        <source>Changing the sign of the score swaps the classes: $\sigma({-z}) = 1 - \sigma(z)$. So the dashed mirror image is the probability of Class 0. At the marker the two are 0.881 and 0.119, and they always sum to 1.</source>
        <translation>得分变号，两类就互换：$\sigma({-z}) = 1 - \sigma(z)$。所以虚线画出的镜像就是类别 0 的概率。在游标处，两者分别为 0.881 和 0.119，其和恒为 1。</translation>
    </message>
    <message>
        <source>Choose from 1 to {limit} features.</source>
        <translation>请选择 1 到 {limit} 个特征。</translation>
    </message>
    <message>
        <source>After {step} steps</source>
        <translation>{step} 步后</translation>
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
        <source>Click a bin of the diagram. Its points light up in the plane, mixed in about the promised shares.</source>
        <translation>点击图中的一个区间，其中的点会在平面上亮起，两类的比例与预测大致相符。</translation>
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
        <source>Click the last bin to find those points. Then set “Degree” to 2 (key C): the ECE falls to 0.00942.</source>
        <translation>点击最后一个区间找出这些点。再把“次数”设为 2（C 键）：ECE 降到 0.00942。</translation>
    </message>
    <message>
        <source>Click the stray point at the top right of the plane. It pays 39.2% of the sum.</source>
        <translation>点击平面右上角的离群点，它占了总和的 39.2%。</translation>
    </message>
    <message>
        <source>Click the surface near the star, then far from it, and compare the three paths.</source>
        <translation>先在曲面上靠近星号处点击，再在远处点击，比较三条路径。</translation>
    </message>
    <message>
        <source>Click the λ button in the status bar to remove the penalty. The dots return to the diagonal.</source>
        <translation>点击状态栏中的 λ 按钮去掉惩罚，圆点回到对角线上。</translation>
    </message>
    <message>
        <source>Click “Fit the temperature” in the side bar (key C). It finds 1.06, and the dots return to the diagonal.</source>
        <translation>在侧栏（C 键）点击“拟合温度”，得到 1.06，圆点回到对角线上。</translation>
    </message>
    <message>
        <source>Click “Resample 20 times” again. The fan of lines has closed.</source>
        <translation>再次点击“重新抽样 20 次”，散开的直线已经收拢。</translation>
    </message>
    <message>
        <source>Click “Resample 20 times” to see how much the logistic line depends on luck.</source>
        <translation>点击“重新抽样 20 次”，看 Logistic 直线有多依赖运气。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Coefficients of {one} against {other}</source>
        <translation>{one} 相对于 {other} 的系数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Complete separation: a boundary classifies every point rightly.</source>
        <translation>完全分离：存在一条边界能将所有样本正确分类。</translation>
    </message>
    <message>
        <source>Copied to the clipboard</source>
        <translation>已复制到剪贴板</translation>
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
        <source>Could we find a better line by following the slope of the step?</source>
        <translation>能顺着阶跃函数的斜率找到更好的直线吗？</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交叉熵</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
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
        <source>Did we use the shape of the bells?</source>
        <translation>我们用到钟形曲线的形状了吗？</translation>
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
        <source>Do the two agree everywhere in the limit?</source>
        <translation>取极限后，两者处处相等吗？</translation>
    </message>
    <message>
        <source>Does any point change its most probable class?</source>
        <translation>有哪个点的最可能类别会改变吗？</translation>
    </message>
    <message>
        <source>Does the model mean what it says?</source>
        <translation>模型说的概率可信吗？</translation>
    </message>
    <message>
        <source>Does the probability rise in equal steps too?</source>
        <translation>概率也是等步长上升的吗？</translation>
    </message>
    <message>
        <source>Does the start change the answer?</source>
        <translation>起点会改变结果吗？</translation>
    </message>
    <message>
        <source>Drag a handle to make Class 1 a little narrower from left to right, then wider: ellipse, then hyperbola.</source>
        <translation>拖动控制点，让类别 1 在左右方向上先略窄、再变宽：先是椭圆，后是双曲线。</translation>
    </message>
    <message>
        <source>Drag a mean, an ellipse’s handle or the probe.</source>
        <translation>拖动均值、椭圆的控制点或探针。</translation>
    </message>
    <message>
        <source>Drag a mean, or an end of the slice. The log-odds stays straight, whatever you do.</source>
        <translation>拖动均值或截线的端点。无论怎么拖，对数几率都是直线。</translation>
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
        <source>Drag an ellipse’s handle to turn it. The boundary turns, although the means stay put.</source>
        <translation>拖动椭圆的控制点使它旋转。均值没动，边界却转了。</translation>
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
        <source>Drag one mean away from the other, until a line can split the classes.</source>
        <translation>把一个均值拖离另一个，直到一条直线能把两类分开。</translation>
    </message>
    <message>
        <source>Drag one mean onto the other. When the means coincide, the branches become a pair of crossing lines.</source>
        <translation>把一个均值拖到另一个上。均值重合时，两支曲线变成一对相交直线。</translation>
    </message>
    <message>
        <source>Drag the handle on the narrow bell until both are equally wide. The parabola straightens.</source>
        <translation>拖动较窄钟形曲线上的控制点，直到两者一样宽。抛物线变直了。</translation>
    </message>
    <message>
        <source>Drag the line away. The product loses many powers of ten, while the sum just grows.</source>
        <translation>把直线拖远。乘积骤降许多个数量级，总和却只是平稳增大。</translation>
    </message>
    <message>
        <source>Drag the line to fit it by hand</source>
        <translation>拖动直线，手动拟合</translation>
    </message>
    <message>
        <source>Drag the line, and turn it by the tip of w. How large can you make the product?</source>
        <translation>拖动直线，并拖动 w 的箭头来转动它。你能让乘积变到多大？</translation>
    </message>
    <message>
        <source>Drag the line, click a point, or click the surface.</source>
        <translation>拖动直线，点击样本点，或点击曲面。</translation>
    </message>
    <message>
        <source>Drag the marker along the sigmoid, and follow its reflection on the logit.</source>
        <translation>沿 Sigmoid 曲线拖动游标，观察它在 Logit 曲线上的镜像。</translation>
    </message>
    <message>
        <source>Drag the marker in the lowest plot to where the bells cross. The probability there is 0.5.</source>
        <translation>在最下方的图中把游标拖到两条钟形曲线的交点，那里的概率是 0.5。</translation>
    </message>
    <message>
        <source>Drag the marker in the lowest plot from A to B. The rival changes from Class 0 to Class 1 at the bend.</source>
        <translation>在最下方的图中把游标从 A 拖到 B。在拐弯处，对手由类别 0 变为类别 1。</translation>
    </message>
    <message>
        <source>Drag the marker on the curve or on any scale.</source>
        <translation>拖动曲线或任一刻度上的游标。</translation>
    </message>
    <message>
        <source>Drag the marker to $z = 2$, where the probability is 0.88. Then go on to the right.</source>
        <translation>把游标拖到 $z = 2$，此处概率为 0.88。再继续向右拖。</translation>
    </message>
    <message>
        <source>Drag the marker to $z = 3$. The tangent flattens to a slope of 0.045.</source>
        <translation>把游标拖到 $z = 3$，切线变平，斜率只剩 0.045。</translation>
    </message>
    <message>
        <source>Drag the marker to $z = {-2}$. The two probabilities change places.</source>
        <translation>把游标拖到 $z = {-2}$，两个概率正好互换。</translation>
    </message>
    <message>
        <source>Drag the marker to the right. Softplus straightens as its slope nears 1.</source>
        <translation>把游标向右拖。斜率接近 1 时，Softplus 逐渐变直。</translation>
    </message>
    <message>
        <source>Drag the mean of Class 1 about. The boundary moves and changes size, but stays an ellipse.</source>
        <translation>四处拖动类别 1 的均值。边界的位置和大小会变，但始终是椭圆。</translation>
    </message>
    <message>
        <source>Drag the mean of Class 2 in among the others. The coefficients come back.</source>
        <translation>把类别 2 的均值拖到其他类中间，系数又出现了。</translation>
    </message>
    <message>
        <source>Drag the probe across the boundary, and watch its score pass the jump.</source>
        <translation>把探针拖过边界，看它的得分越过跳跃点。</translation>
    </message>
    <message>
        <source>Drag the probe deep into Class 0. The sigmoids now sum to less than 1.</source>
        <translation>把探针拖到类别 0 的深处，各 Sigmoid 之和就小于 1 了。</translation>
    </message>
    <message>
        <source>Drag the probe from left to right. The score climbs at a steady rate; the probability does not.</source>
        <translation>把探针从左拖到右。得分匀速上升，概率却不是。</translation>
    </message>
    <message>
        <source>Drag the probe to $x = 5$ and then to 6. The odds go to 4 and then to 8.</source>
        <translation>把探针拖到 $x = 5$，再拖到 6。几率先变为 4，再变为 8。</translation>
    </message>
    <message>
        <source>Drag the probe to read the model there</source>
        <translation>拖动探针，查看模型在该处的输出</translation>
    </message>
    <message>
        <source>Drag the probe to where the three regions meet. Each class gets about $1/3$.</source>
        <translation>把探针拖到三个区域的交汇处，每类的概率约为 $1/3$。</translation>
    </message>
    <message>
        <source>Drag the probe, and compare the softmax bar of Class 1 with the sigmoid written below.</source>
        <translation>拖动探针，比较类别 1 的 Softmax 柱与下方写出的 Sigmoid 值。</translation>
    </message>
    <message>
        <source>Drag the probe, or point at a point to see its row.</source>
        <translation>拖动探针，或指向一个点以查看它所在的行。</translation>
    </message>
    <message>
        <source>Drag the slice from A to B, or a mean.</source>
        <translation>拖动从 A 到 B 的截线，或拖动均值。</translation>
    </message>
    <message>
        <source>Drag the top marker back to 0.8. The log-odds only changes its sign.</source>
        <translation>把最上面的游标拖回 0.8，对数几率只是变了号。</translation>
    </message>
    <message>
        <source>Drag the top marker to 0.9. A small move in probability takes the odds to 9.</source>
        <translation>把最上面的游标拖到 0.9。概率只动了一点，几率就到了 9。</translation>
    </message>
    <message>
        <source>Drag this end of the slice</source>
        <translation>拖动截线的这一端</translation>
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
        <source>Drag to stretch and turn {name}</source>
        <translation>拖动以拉伸和旋转 {name}</translation>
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
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Draw also</source>
        <translation>同时画出</translation>
    </message>
    <message>
        <source>Draw at the probe</source>
        <translation>在探针处绘制</translation>
    </message>
    <message>
        <source>Draw with the mouse, or press Enter at the probe. Esc stops drawing.</source>
        <translation>用鼠标绘制，或按 Enter 在探针处绘制。按 Esc 退出。</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>Each mean is now weighed by its own covariance: $w = \Sigma_1^{-1} \mu_1 - \Sigma_0^{-1} \mu_0$. The boundary $z = 0$ is a conic, whose kind depends on $A$. Class 1 is narrower in every direction, so its region closes into an ellipse.</source>
        <translation>现在每个均值按各自的协方差加权：$w = \Sigma_1^{-1} \mu_1 - \Sigma_0^{-1} \mu_0$。边界 $z = 0$ 是圆锥曲线，类型取决于 $A$。类别 1 在每个方向上都更窄，所以它的区域闭合成椭圆。</translation>
    </message>
    <message>
        <source>Each point’s loss</source>
        <translation>每个样本的损失</translation>
    </message>
    <message>
        <source>Each step solves a system in all the weights. With millions of them that costs too much.</source>
        <translation>每一步都要解一个含全部权重的方程组。权重多达数百万时，代价太高。</translation>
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
        <source>Equal spreads in just one direction. The next step shows it.</source>
        <translation>恰有一个方向上分散程度相等的情形，见下一步。</translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation>擦除样本点</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>Every factor is less than 1, so with 3000 points even the best line has a likelihood of only $1.03 \times 10^{-400}$. Ordinary floating point would round that to 0. Its negative logarithm is a comfortable 921.</source>
        <translation>每个因子都小于 1，所以有 3000 个点时，即使最好的直线，似然也只有 $1.03 \times 10^{-400}$。普通浮点数会把它舍入为 0，而它的负对数是很好处理的 921。</translation>
    </message>
    <message>
        <source>Every label is “{name}”. A classifier needs at least two classes.</source>
        <translation>所有标签都是“{name}”。分类器至少需要两个类别。</translation>
    </message>
    <message>
        <source>Every score has been raised by 3, and no probability has moved. Adding $c$ multiplies every term by $e^c$, which cancels in the ratio. So we are free to fix the first class’s score at 0.</source>
        <translation>每个得分都加了 3，概率却丝毫未变。加上 $c$ 相当于每一项都乘以 $e^c$，在比值中会约掉。所以可以把第一个类别的得分固定为 0。</translation>
    </message>
    <message>
        <source>Export a panel as a figure</source>
        <translation>将面板导出为图片</translation>
    </message>
    <message>
        <source>Export a scikit-learn script…</source>
        <translation>导出 scikit-learn 脚本…</translation>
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
        <source>Export points with their scores…</source>
        <translation>导出样本及其得分…</translation>
    </message>
    <message>
        <source>Export scikit-learn script</source>
        <translation>导出 scikit-learn 脚本</translation>
    </message>
    <message>
        <source>Export this view as a figure…</source>
        <translation>将此视图导出为图片…</translation>
    </message>
    <message>
        <source>Feature 1</source>
        <translation>特征 1</translation>
    </message>
    <message>
        <source>Feature 2</source>
        <translation>特征 2</translation>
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
        <source>Four models compared</source>
        <translation>四种模型对比</translation>
    </message>
    <message>
        <source>From Bayes to the sigmoid</source>
        <translation>从贝叶斯到 Sigmoid 函数</translation>
    </message>
    <message>
        <source>From Gaussians to the sigmoid</source>
        <translation>从高斯分布到 Sigmoid</translation>
    </message>
    <message>
        <source>From scores to probabilities, at the probe</source>
        <translation>探针处：从得分到概率</translation>
    </message>
    <message>
        <source>From the points on the line. No weights can sort those out.</source>
        <translation>来自直线上的那些点。任何权重都分不开它们。</translation>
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
        <source>Give both the points X and their labels y, or the path of a file.</source>
        <translation>请同时给出样本 X 及其标签 y，或给出文件路径。</translation>
    </message>
    <message>
        <source>Give the model the squares</source>
        <translation>把平方项交给模型</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>转到下一个面板</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>表头</translation>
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
        <source>Here 6 points lie exactly on the dividing line, with their classes mixed, so accuracy is only 88.9%. A steeper model costs them nothing, and all the others gain from it. This is quasi-separation: again no finite maximum.</source>
        <translation>这里有 6 个点恰好落在分界线上，且类别混杂，所以准确率只有 88.9%。模型变陡对它们毫无影响，其余的点却都得益。这叫拟完全分离：同样没有有限的最大值点。</translation>
    </message>
    <message>
        <source>Here each class is the wider one in some direction. The log-odds curves up one way and down the other, like a saddle, and the boundary is a hyperbola.</source>
        <translation>这里每一类都在某个方向上更宽。对数几率沿一个方向上弯、沿另一个方向下弯，形如马鞍，边界是双曲线。</translation>
    </message>
    <message>
        <source>Here the true log-odds is quadratic, but the model is linear. It grows ever surer of Class 1 towards the right, where Class 0 has taken over again. The ECE is 0.135, and more points would not cure it.</source>
        <translation>这里真实的对数几率是二次的，模型却是线性的。越往右它越确信是类别 1，而那里其实又是类别 0 占优。ECE 为 0.135，再多的样本也无济于事。</translation>
    </message>
    <message>
        <source>Hide answer</source>
        <translation>隐藏答案</translation>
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
        <source>How probable are the labels?</source>
        <translation>这些标签出现的概率有多大？</translation>
    </message>
    <message>
        <source>If the covariances differ, the posterior is still a sigmoid, but of a quadratic: $z = x^T A x + w^T x + b$, with $A = (\Sigma_0^{-1} - \Sigma_1^{-1})/2$. With one feature the log-odds is a parabola, and the boundary is two points.</source>
        <translation>若协方差不同，后验概率仍是 Sigmoid，只是自变量成了二次函数：$z = x^T A x + w^T x + b$，其中 $A = (\Sigma_0^{-1} - \Sigma_1^{-1})/2$。只有一个特征时，对数几率是抛物线，边界是两个点。</translation>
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
        <source>In practice we have only points, here 20. LDA estimates the Gaussians and puts them into the formulas; logistic regression estimates the log-odds directly. Their true errors are 13.6% and 14.8%, against 13.2% for the Bayes rule.</source>
        <translation>实际中我们只有样本，这里是 20 个。LDA 先估计高斯分布再代入公式；Logistic 回归直接估计对数几率。两者的泛化误差为 13.6% 和 14.8%，而贝叶斯规则为 13.2%。</translation>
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
        <source>In “{column}”, “{one}” is 1 and “{zero}” is 0.</source>
        <translation>在“{column}”中，“{one}”记为 1，“{zero}”记为 0。</translation>
    </message>
    <message>
        <source>Is such a small likelihood a bad fit?</source>
        <translation>似然这么小，说明拟合得差吗？</translation>
    </message>
    <message>
        <source>Is that still logistic regression?</source>
        <translation>这还是 Logistic 回归吗？</translation>
    </message>
    <message>
        <source>Is “{label}” the column to predict? It could also be: {others}.</source>
        <translation>要预测的是“{label}”列吗？也可能是：{others}。</translation>
    </message>
    <message>
        <source>It assumes more, and here the assumption is true.</source>
        <translation>它的假设更强，而这里假设恰好成立。</translation>
    </message>
    <message>
        <source>It is correlated with $x_1$, so it helps to cancel the noise there.</source>
        <translation>它与 $x_1$ 相关，有助于抵消后者的噪声。</translation>
    </message>
    <message>
        <source>Its sigmoid</source>
        <translation>再取 Sigmoid</translation>
    </message>
    <message>
        <source>Its tails fall more slowly, so far enough out it wins on both sides.</source>
        <translation>它的尾部衰减得更慢，所以只要够远，两侧都是它胜出。</translation>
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
        <source>L2 penalty</source>
        <translation>L2 惩罚</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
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
        <source>Larger weights would make the stray point cost more, so it holds them down.</source>
        <translation>权重越大，离群点的损失越大，所以它把权重压住了。</translation>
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
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Let the log-odds be linear, $z = w^T x + b$, and let each label be the toss of a biased coin, $y \sim \mathrm{Bernoulli}(\sigma(z))$. That is logistic regression. Here there is one feature, and the odds are even at $x = 3$.</source>
        <translation>令对数几率是线性的，即 $z = w^T x + b$，再把每个标签看作抛一次不均匀的硬币，即 $y \sim \mathrm{Bernoulli}(\sigma(z))$。这就是 Logistic 回归，也叫对数几率回归。这里只有一个特征，在 $x = 3$ 处两类机会均等。</translation>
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
        <source>Line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>Line {line} could be a point, or could number the columns.</source>
        <translation>第 {line} 行可能是一个数据点，也可能是各列的编号。</translation>
    </message>
    <message>
        <source>Line {line} names {names} columns, but the rows below it have {cells} cells. Either it is no header, or cells such as 0,5 or 2,500 or red fox need quotes.</source>
        <translation>第 {line} 行给出 {names} 个列名，但其下各行有 {cells} 个单元格。要么该行不是表头，要么 0,5、2,500 或 red fox 这样的单元格需要加引号。</translation>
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
        <source>Linear discriminant analysis</source>
        <translation>线性判别分析</translation>
    </message>
    <message>
        <source>Log of the ratio to the rest</source>
        <translation>与其余类别之比的对数</translation>
    </message>
    <message>
        <source>Log of their ratio: a parabola</source>
        <translation>比值的对数：抛物线</translation>
    </message>
    <message>
        <source>Log of their ratio: straight</source>
        <translation>比值的对数：直线</translation>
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
        <source>Log-odds of {label} = {name} against {base}:</source>
        <translation>{label} = {name} 相对于 {base} 的对数几率：</translation>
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
        <source>Logistic (limit)</source>
        <translation>Logistic（极限）</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Logistic 回归</translation>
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
        <source>Loss surface, on raw features</source>
        <translation>损失曲面（原始特征）</translation>
    </message>
    <message>
        <source>Loss surface, on scaled features</source>
        <translation>损失曲面（标准化特征）</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>游标</translation>
    </message>
    <message>
        <source>Mean loss and error are on the sample.</source>
        <translation>平均损失和错误率按样本计算。</translation>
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
        <source>Mini-batch SGD estimates the gradient from 8 random points: its steps are cheap, but it jitters. Newton’s method uses the curvature too, and arrives in a handful of steps. The log scale shows how far each is above the minimum.</source>
        <translation>小批量 SGD 用 8 个随机样本估计梯度：每步开销小，但会抖动。牛顿法还利用了曲率，几步就能到达。对数刻度显示出各方法离最小值还有多远。</translation>
    </message>
    <message>
        <source>Mirror σ(−z)</source>
        <translation>镜像 σ(−z)</translation>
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
        <source>Multiply the score by $k$ and the curve steepens; here $k = 4$. As $k \to \infty$, $\sigma(kz)$ tends to $H(z)$. The step is a sigmoid with all the doubt squeezed out.</source>
        <translation>把得分乘以 $k$，曲线就变陡；这里 $k = 4$。当 $k \to \infty$ 时，$\sigma(kz)$ 趋于 $H(z)$。阶跃函数就是挤掉了全部犹豫的 Sigmoid 函数。</translation>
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
        <source>Next handle or control</source>
        <translation>下一个控制点或控件</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>No best fit</source>
        <translation>不存在最优解</translation>
    </message>
    <message>
        <source>No boundary at all</source>
        <translation>根本没有边界</translation>
    </message>
    <message>
        <source>No column is left to be the label.</source>
        <translation>没有剩余的列可用作标签。</translation>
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
        <source>No formula gives the best weights, so we search for them. With one feature a model is a pair $(w, b)$: a curve on the left, a point on the right. The cross-entropy is convex, so there is no false valley to be caught in.</source>
        <translation>最优权重没有现成的公式，只能去搜索。只有一个特征时，模型就是一对数 $(w, b)$：在左图是一条曲线，在右图是一个点。交叉熵是凸函数，所以不会陷入局部极小。</translation>
    </message>
    <message>
        <source>No minimum: the valley falls for ever.</source>
        <translation>没有最小值：山谷一直向下延伸。</translation>
    </message>
    <message>
        <source>No row can be used. Line {line}: {reason}</source>
        <translation>没有可用的行。第 {line} 行：{reason}</translation>
    </message>
    <message>
        <source>No, only the way there. Every path heads for the star.</source>
        <translation>不会，只改变路径。每条路径都通向那颗星。</translation>
    </message>
    <message>
        <source>No. Dividing by a positive number keeps the order of the scores.</source>
        <translation>没有。除以正数不改变得分的大小次序。</translation>
    </message>
    <message>
        <source>No. It is 82.9% with the penalty and 82.8% without.</source>
        <translation>不能。有惩罚时是 82.9%，没有时是 82.8%。</translation>
    </message>
    <message>
        <source>No. It is flat on both sides, so a small move gives no hint.</source>
        <translation>不能。它两侧都是平的，微小的移动给不出任何提示。</translation>
    </message>
    <message>
        <source>No. It shrinks with every point. Compare the mean loss, here 0.307.</source>
        <translation>不是。每多一个点它都会变小。应当比较平均损失，这里是 0.307。</translation>
    </message>
    <message>
        <source>No: 0.67, 0.80, 0.89. The model is linear only in the log-odds.</source>
        <translation>不是：依次为 0.67、0.80、0.89。模型只在对数几率上是线性的。</translation>
    </message>
    <message>
        <source>Nobody chose the sigmoid</source>
        <translation>Sigmoid 函数不是人为选定的</translation>
    </message>
    <message>
        <source>None. The curve comes ever closer to 1, but only rounding gets it there.</source>
        <translation>多大都不能。曲线无限接近 1，只有舍入才会让它到达。</translation>
    </message>
    <message>
        <source>Not a sigmoid for each class</source>
        <translation>不是每类各取 Sigmoid</translation>
    </message>
    <message>
        <source>Not at $z = 0$. There the step is 0 (the closed dot), while every sigmoid is $1/2$.</source>
        <translation>在 $z = 0$ 处不相等。那里阶跃函数为 0（实心点），而每条 Sigmoid 曲线都是 $1/2$。</translation>
    </message>
    <message>
        <source>Not yet. Every two-class posterior is the sigmoid of its log-odds.</source>
        <translation>还没有。任何二分类的后验概率都是其对数几率的 Sigmoid。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Nothing. No point pays for more confidence.</source>
        <translation>没有了。模型再自信，也没有哪个点要付出代价。</translation>
    </message>
    <message>
        <source>Now a line gets every point right, and larger weights always lower the loss. It falls for ever towards 0 while $\Vert w \Vert$ grows without bound. The likelihood has no finite maximum, so there are no coefficients to report.</source>
        <translation>现在一条直线就能判对所有点，权重越大，损失越小。损失不断趋近 0，而 $\Vert w \Vert$ 无限增大。似然在有限处取不到最大值，所以没有系数可以报告。</translation>
    </message>
    <message>
        <source>Null deviance</source>
        <translation>零模型偏差</translation>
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
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>几率</translation>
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
        <source>Odds remove the ceiling</source>
        <translation>几率去掉了上界</translation>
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
        <source>One feature</source>
        <translation>单个特征</translation>
    </message>
    <message>
        <source>One formula covers both classes: $-\log L = \sum_i [\mathrm{softplus}(z_i) - y_i z_i]$, the binary cross-entropy. A point that is confidently right costs almost nothing. A point that is confidently wrong costs about $|z|$, without limit.</source>
        <translation>一个公式涵盖两类：$-\log L = \sum_i [\mathrm{softplus}(z_i) - y_i z_i]$，即二元交叉熵。有把握且判对的点几乎没有损失；有把握却判错的点，损失约为 $|z|$，没有上限。</translation>
    </message>
    <message>
        <source>One more unit of $x_j$ adds $w_j$ to the log-odds, so it multiplies the odds by $e^{w_j}$. Here the weight is 0.693 and the factor is 2. At the probe, $x = 4$, the odds are 2.</source>
        <translation>$x_j$ 每增加一个单位，对数几率就增加 $w_j$，几率也就乘以 $e^{w_j}$。这里权重为 0.693，倍数为 2。在探针所在的 $x = 4$ 处，几率为 2。</translation>
    </message>
    <message>
        <source>One score serves both classes</source>
        <translation>一个得分，兼顾两类</translation>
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
        <source>Overlapping classes</source>
        <translation>重叠的类别</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Page Down goes to the next step.</source>
        <translation>按 Page Down 进入下一步。</translation>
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
        <source>Paste cells as points</source>
        <translation>将单元格粘贴为样本</translation>
    </message>
    <message>
        <source>Penalty λ</source>
        <translation>惩罚系数 λ</translation>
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
        <source>Points without a file</source>
        <translation>未关联文件的样本</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>正类</translation>
    </message>
    <message>
        <source>Pr(&gt;|z|)</source>
        <translation>Pr(&gt;|z|)</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Press P and watch the boundary contort. Then drag the marker back to where the dashed curve is lowest.</source>
        <translation>按 P，看边界如何扭曲。再把游标拖回虚线的最低处。</translation>
    </message>
    <message>
        <source>Press P and watch the curve settle. Click elsewhere on the surface, and press P again.</source>
        <translation>按 P，看曲线逐渐稳定。在曲面上另点一处，再按 P。</translation>
    </message>
    <message>
        <source>Press P to train for just 30 short steps. The ECE ends at 0.231. Press E for the exact fit.</source>
        <translation>按 P 只训练 30 小步，ECE 停在 0.231。按 E 回到精确解。</translation>
    </message>
    <message>
        <source>Press P to train. The product rises as the sum falls. Press E for the best: 0.0173 and 4.05.</source>
        <translation>按 P 开始训练，乘积上升而总和下降。按 E 查看最优结果：0.0173 和 4.05。</translation>
    </message>
    <message>
        <source>Press P to watch it bounce. Then click “Use a safe rate”.</source>
        <translation>按 P 看它来回震荡，再点击“使用安全学习率”。</translation>
    </message>
    <message>
        <source>Press P. The line hardly moves, but the band of doubt keeps narrowing.</source>
        <translation>按 P。直线几乎不动，不确定的地带却越来越窄。</translation>
    </message>
    <message>
        <source>Press P. The loss flattens towards 0.212, yet $\Vert w \Vert$ keeps growing.</source>
        <translation>按 P。损失逐渐趋于 0.212，$\Vert w \Vert$ 却仍在增大。</translation>
    </message>
    <message>
        <source>Press the full stop key again and again: each step of Newton’s method hardens the curve. E shows the limit.</source>
        <translation>反复按句点键：牛顿法每走一步，曲线就更陡。按 E 查看极限。</translation>
    </message>
    <message>
        <source>Press the full stop key for one step at a time, or P to play. The first steps gain the most.</source>
        <translation>按句点键单步前进，或按 P 播放。最初几步收获最大。</translation>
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
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>先验概率</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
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
        <source>Product L = {product}   sum −log L = {total}</source>
        <translation>乘积 L = {product}   总和 −log L = {total}</translation>
    </message>
    <message>
        <source>Quadratic discriminant analysis</source>
        <translation>二次判别分析</translation>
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
        <source>ROC curve, on unseen points</source>
        <translation>测试样本上的 ROC 曲线</translation>
    </message>
    <message>
        <source>ROC on unseen points</source>
        <translation>测试样本上的 ROC</translation>
    </message>
    <message>
        <source>Rate η</source>
        <translation>学习率 η</translation>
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
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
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
        <source>Remove this step</source>
        <translation>删除此步骤</translation>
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
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset this step</source>
        <translation>重置此步骤</translation>
    </message>
    <message>
        <source>Residual deviance</source>
        <translation>残差偏差</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>同心圆环</translation>
    </message>
    <message>
        <source>Rows skipped: {count:,}…</source>
        <translation>已跳过 {count:,} 行…</translation>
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
        <source>Saved {name}</source>
        <translation>已保存 {name}</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Scale the features</source>
        <translation>特征标准化</translation>
    </message>
    <message>
        <source>Scaling up $w$ and $b$ together leaves the line in place and makes the model surer. Points on the right side gain, and points on the wrong side pay. While the classes overlap these balance, and $\Vert w \Vert$ levels off.</source>
        <translation>把 $w$ 和 $b$ 同比放大，直线不动，模型却更有把握。判对的点得益，判错的点付出代价。只要两类有重叠，二者就会平衡，$\Vert w \Vert$ 趋于稳定。</translation>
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
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Set “Degree” to 2 in the side bar (key C). The true error falls to 16.3%.</source>
        <translation>在侧栏（C 键）把“次数”设为 2，泛化误差降到 16.3%。</translation>
    </message>
    <message>
        <source>Set “Penalty λ” to 0.01 in the side bar (key C). The weight grows to 5.04.</source>
        <translation>在侧栏（C 键）把“惩罚系数 λ”设为 0.01，权重增大到 5.04。</translation>
    </message>
    <message>
        <source>Set “Points” to 1000 in the side bar (key C). The ECE falls to 0.0236.</source>
        <translation>在侧栏（C 键）把“样本数”设为 1000，ECE 降到 0.0236。</translation>
    </message>
    <message>
        <source>Set “Prior” to 0.5 in the side bar (key C). A boundary opens around Class 1.</source>
        <translation>在侧栏（C 键）把“先验概率”设为 0.5，类别 1 周围就出现了边界。</translation>
    </message>
    <message>
        <source>Set “Prior” to 0.5 in the side bar (key C). The Bayes line slides to $b = 0$ without turning.</source>
        <translation>在侧栏（C 键）把“先验概率”设为 0.5。贝叶斯边界平移到 $b = 0$，方向不变。</translation>
    </message>
    <message>
        <source>Set “Steepness k” to 100 in the side bar (key C shows or hides the bar).</source>
        <translation>在侧栏把“陡度 k”设为 100（按 C 键显示或隐藏侧栏）。</translation>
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
        <source>Shift scores</source>
        <translation>平移得分</translation>
    </message>
    <message>
        <source>Shifting every score changes no probability.</source>
        <translation>平移所有得分不改变任何概率。</translation>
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
        <source>Size of the figure</source>
        <translation>图片尺寸</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>跳过的行</translation>
    </message>
    <message>
        <source>Slice and boundaries</source>
        <translation>截线与边界</translation>
    </message>
    <message>
        <source>Slice through the means</source>
        <translation>让截线穿过均值</translation>
    </message>
    <message>
        <source>Slope σ′ and tangent</source>
        <translation>斜率 σ′ 与切线</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>So far the dashed logistic fit has had the extra features $x_1^2$, $x_1 x_2$ and $x_2^2$. Without them it is straight, like LDA, and its true error is 27.5% against 16.2% for Bayes. QDA estimates a covariance for each class, and so finds the curve.</source>
        <translation>此前，虚线所示的 Logistic 拟合一直带有额外特征 $x_1^2$、$x_1 x_2$ 和 $x_2^2$。去掉它们，边界就像 LDA 一样是直的，泛化误差为 27.5%，而贝叶斯为 16.2%。QDA 为每类各估计一个协方差矩阵，因而能找到这条曲线。</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>Softmax regression</source>
        <translation>Softmax 回归</translation>
    </message>
    <message>
        <source>Softmax: the sum is {sum}</source>
        <translation>Softmax：总和为 {sum}</translation>
    </message>
    <message>
        <source>Softplus, the shape of the loss</source>
        <translation>Softplus：损失的形状</translation>
    </message>
    <message>
        <source>Something went wrong inside sigview. Your work is still here, and can be saved.</source>
        <translation>sigview 内部出错。你的工作仍在，可以保存。</translation>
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
        <source>Squeezed between 0 and 1. The scale is lopsided.</source>
        <translation>全挤在 0 和 1 之间。这个刻度并不对称。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Start from zero</source>
        <translation>从零开始</translation>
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
        <source>Step / steps</source>
        <translation>步 / 总步数</translation>
    </message>
    <message>
        <source>Step H(z)</source>
        <translation>阶跃函数 H(z)</translation>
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
        <source>Stopping too early</source>
        <translation>停得太早</translation>
    </message>
    <message>
        <source>Subtract the largest score first, and no exponential can overflow.</source>
        <translation>先减去最大的得分，指数运算就不会溢出。</translation>
    </message>
    <message>
        <source>Suppose that we know each class’s density and its prior $\pi_k$, and write $a_k = \pi_k\, p(x | C_k)$. Bayes’ theorem gives $P(C_1 | x) = a_1/(a_0 + a_1)$. Divide through by $a_1$, and this is $\sigma(z)$ with $z = \log(a_1/a_0)$.</source>
        <translation>假设已知每类的密度及其先验概率 $\pi_k$，记 $a_k = \pi_k\, p(x | C_k)$。由贝叶斯定理得 $P(C_1 | x) = a_1/(a_0 + a_1)$。分子分母同除以 $a_1$，它就是 $\sigma(z)$，其中 $z = \log(a_1/a_0)$。</translation>
    </message>
    <message>
        <source>Tables and documents</source>
        <translation>表格和文档</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Terms above degree 2 are in File ▸ Fit summary.</source>
        <translation>高于 2 次的项见 文件 ▸ 拟合摘要。</translation>
    </message>
    <message>
        <source>The Gaussians are fitted to the points.</source>
        <translation>高斯分布由样本拟合得到。</translation>
    </message>
    <message>
        <source>The bin whose points light up</source>
        <translation>高亮哪个区间的样本</translation>
    </message>
    <message>
        <source>The bottom bars put each score through a sigmoid of its own. At the probe they sum to 2.484, so they cannot be the probabilities of classes that exclude each other. In softmax the classes compete for one total.</source>
        <translation>下排的柱子把每个得分各自送入 Sigmoid。在探针处它们的和为 2.484，所以不可能是互斥类别的概率。而在 Softmax 中，各类争夺的是同一个总量。</translation>
    </message>
    <message>
        <source>The class to draw with</source>
        <translation>绘制时使用的类别</translation>
    </message>
    <message>
        <source>The class to shape or remove</source>
        <translation>要调整或删除的类别</translation>
    </message>
    <message>
        <source>The class whose probability is shown</source>
        <translation>显示哪个类别的概率</translation>
    </message>
    <message>
        <source>The clipboard holds no cells. Copy some in a spreadsheet first.</source>
        <translation>剪贴板中没有单元格。请先在电子表格中复制。</translation>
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
        <source>The constant is $b = (\mu_0^T \Sigma_0^{-1} \mu_0 - \mu_1^T \Sigma_1^{-1} \mu_1 + \log(|\Sigma_0|/|\Sigma_1|))/2 + \log(\pi_1/\pi_0)$. With a prior of 0.1, Class 1 is outnumbered even at its own centre. The log-odds is negative everywhere, so Class 0 always wins.</source>
        <translation>常数项为 $b = (\mu_0^T \Sigma_0^{-1} \mu_0 - \mu_1^T \Sigma_1^{-1} \mu_1 + \log(|\Sigma_0|/|\Sigma_1|))/2 + \log(\pi_1/\pi_0)$。先验概率为 0.1 时，类别 1 即使在自己的中心也寡不敌众。对数几率处处为负，所以总是类别 0 胜出。</translation>
    </message>
    <message>
        <source>The covariance of class “{name}” is singular: “{feature}” has no spread of its own.</source>
        <translation>类别“{name}”的协方差矩阵是奇异的：“{feature}”没有独立的变异。</translation>
    </message>
    <message>
        <source>The degree must be a whole number from 1 to {limit}.</source>
        <translation>次数必须是 1 到 {limit} 的整数。</translation>
    </message>
    <message>
        <source>The document is larger than the limit of 1 GB.</source>
        <translation>文档超过了 1 GB 的上限。</translation>
    </message>
    <message>
        <source>The encoding is guessed to be {name}: check that the text below reads right.</source>
        <translation>推测编码为 {name}：请检查下方文字是否显示正常。</translation>
    </message>
    <message>
        <source>The file cannot be read in the encoding “{encoding}”.</source>
        <translation>无法按“{encoding}”编码读取此文件。</translation>
    </message>
    <message>
        <source>The gradient describes only the ground underfoot. At $\eta = 16$ each step leaps across the valley, and the loss never settles. Since the sigmoid’s slope is at most $1/4$, the bowl’s curvature is bounded, and a safe rate can be worked out.</source>
        <translation>梯度只描述脚下的地形。$\eta = 16$ 时，每一步都跨过山谷，损失始终稳定不下来。由于 Sigmoid 的斜率至多为 $1/4$，碗的曲率有界，因此可以算出一个安全的学习率。</translation>
    </message>
    <message>
        <source>The intercept is $b = (\mu_0^T \Sigma^{-1} \mu_0 - \mu_1^T \Sigma^{-1} \mu_1)/2 + \log(\pi_1/\pi_0)$. The priors appear here and nowhere in $w$. Class 1 has a prior of 0.1, which makes $b = {-2.20}$ and pushes the boundary towards the rare class.</source>
        <translation>截距为 $b = (\mu_0^T \Sigma^{-1} \mu_0 - \mu_1^T \Sigma^{-1} \mu_1)/2 + \log(\pi_1/\pi_0)$。先验概率只出现在这里，与 $w$ 无关。类别 1 的先验概率为 0.1，于是 $b = {-2.20}$，边界被推向稀有的那一类。</translation>
    </message>
    <message>
        <source>The label in row {row} (counting from 0) is missing.</source>
        <translation>第 {row} 行（从 0 计）的标签缺失。</translation>
    </message>
    <message>
        <source>The labels take {count:,} different values. The limit is {limit} classes.</source>
        <translation>标签有 {count:,} 个不同的值，上限为 {limit} 个类别。</translation>
    </message>
    <message>
        <source>The log-odds $z = \log(p/(1 - p))$ can be any real number, and it treats yes and no alike. A probability of 0.2 is odds of 0.25 and log-odds of −1.386. At last we have a scale that a linear score can fill.</source>
        <translation>对数几率 $z = \log(p/(1 - p))$ 可以取任意实数，而且对“是”与“否”一视同仁。概率 0.2 对应几率 0.25、对数几率 −1.386。我们终于有了一个与线性得分相匹配的刻度。</translation>
    </message>
    <message>
        <source>The logarithm of a Gaussian density is quadratic in $x$. If both classes share one covariance $\Sigma$, their quadratic terms are equal and cancel. What remains is $P(C_1 | x) = \sigma(w^T x + b)$: exactly logistic regression.</source>
        <translation>高斯密度的对数是 $x$ 的二次函数。若两类共用同一个协方差矩阵 $\Sigma$，二次项就相等而抵消，剩下 $P(C_1 | x) = \sigma(w^T x + b)$：这正是 Logistic 回归。</translation>
    </message>
    <message>
        <source>The logarithm removes the floor</source>
        <translation>对数去掉了下界</translation>
    </message>
    <message>
        <source>The logarithm turns the product into a sum, $-\log L$, to which each point adds a loss of its own: its height on the right. The logarithm keeps order and the minus reverses it, so the largest likelihood is the smallest loss.</source>
        <translation>取对数把乘积变成总和 $-\log L$，每个点各贡献一份损失，即它在右图中的高度。对数保持大小次序，负号将其颠倒，所以似然最大就是损失最小。</translation>
    </message>
    <message>
        <source>The means have the same $x_2$. Why does it get a weight?</source>
        <translation>两个均值的 $x_2$ 相同，为什么它仍有权重？</translation>
    </message>
    <message>
        <source>The most likely line</source>
        <translation>似然最大的直线</translation>
    </message>
    <message>
        <source>The optimiser to follow</source>
        <translation>要跟踪的优化算法</translation>
    </message>
    <message>
        <source>The penalty λ must be a number from 0 to 1e100.</source>
        <translation>惩罚系数 λ 必须是 0 到 1e100 之间的数。</translation>
    </message>
    <message>
        <source>The plane</source>
        <translation>特征平面</translation>
    </message>
    <message>
        <source>The prior moves only the intercept</source>
        <translation>先验只改变截距</translation>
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
        <source>The rate is too high: each step overshoots.</source>
        <translation>学习率过大：每一步都越过了谷底。</translation>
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
        <source>The row starts with #, as a comment does.</source>
        <translation>该行以 # 开头，与注释相同。</translation>
    </message>
    <message>
        <source>The same Gaussians, but only 14 points to learn from. They happen to look tidier than the truth, so the model is overconfident: its extreme predictions fail too often, and the ECE is 0.118.</source>
        <translation>高斯分布不变，但只有 14 个点可供学习。它们碰巧比真实情况更整齐，于是模型过度自信：极端的预测错得太多，ECE 为 0.118。</translation>
    </message>
    <message>
        <source>The shared covariance is singular: within the classes, “{feature}” has no spread of its own.</source>
        <translation>共同的协方差矩阵是奇异的：在各类内部，“{feature}”没有独立的变异。</translation>
    </message>
    <message>
        <source>The sigmoid</source>
        <translation>Sigmoid 函数</translation>
    </message>
    <message>
        <source>The sigmoid $\sigma(z) = 1/(1 + e^{-z})$ turns a score into a probability. It rises smoothly and maps the whole real line onto the open interval $(0, 1)$. On the boundary it is undecided: $\sigma(0) = 1/2$.</source>
        <translation>Sigmoid 函数 $\sigma(z) = 1/(1 + e^{-z})$ 把得分变成概率。它光滑地上升，把整条实数轴映射到开区间 $(0, 1)$ 上。在边界上它不偏不倚：$\sigma(0) = 1/2$。</translation>
    </message>
    <message>
        <source>The sigmoid and the step</source>
        <translation>Sigmoid 函数与阶跃函数</translation>
    </message>
    <message>
        <source>The sigmoid is the way back</source>
        <translation>Sigmoid 函数是回去的路</translation>
    </message>
    <message>
        <source>The sigmoid’s, swapped: it takes $(0, 1)$ onto the whole real line.</source>
        <translation>与 Sigmoid 函数的正好互换：它把 $(0, 1)$ 映射到整条实数轴上。</translation>
    </message>
    <message>
        <source>The spreads along $x_1$ are equal, so that square cancels and only $x_2^2$ survives. The boundary is a parabola, balanced on the edge between the other two kinds.</source>
        <translation>沿 $x_1$ 的分散程度相等，所以该平方项抵消，只剩下 $x_2^2$。边界是抛物线，恰好处在另外两种类型的临界处。</translation>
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
        <source>The step comes back</source>
        <translation>阶跃函数又回来了</translation>
    </message>
    <message>
        <source>The step is the limit</source>
        <translation>阶跃函数是极限</translation>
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
        <source>The training step to show</source>
        <translation>要显示的训练步</translation>
    </message>
    <message>
        <source>The translations are model-written.</source>
        <translation>译文由 AI 模型撰写。</translation>
    </message>
    <message>
        <source>The two factors have a fixed sum, so their product is greatest when they are equal.</source>
        <translation>两个因子的和固定，所以两者相等时乘积最大。</translation>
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
        <source>The weights are $w = \Sigma^{-1}(\mu_1 - \mu_0)$: the step from one mean to the other, discounted in the directions where the points scatter widely. Here they are 2.43 and −1.65.</source>
        <translation>权重为 $w = \Sigma^{-1}(\mu_1 - \mu_0)$：即两个均值之差，但在样本分散的方向上要打折扣。这里它们是 2.43 和 −1.65。</translation>
    </message>
    <message>
        <source>The window models one or two features, not {count}. `fit` takes more.</source>
        <translation>窗口只能对一个或两个特征建模，而不是 {count} 个。`fit` 可处理更多特征。</translation>
    </message>
    <message>
        <source>The wrong form</source>
        <translation>模型形式不对</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>There are no labelled points.</source>
        <translation>没有带标签的样本。</translation>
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
        <source>There is no model “{name}”. Use logistic, lda or qda.</source>
        <translation>没有模型“{name}”。请使用 logistic、lda 或 qda。</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are: {sheets}.</source>
        <translation>没有工作表“{name}”。现有工作表：{sheets}。</translation>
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
        <source>These features are too large to train on as they are. Scale them.</source>
        <translation>这些特征的数值过大，无法直接训练。请先标准化。</translation>
    </message>
    <message>
        <source>These points lie far from the origin, so a change in $w$ can be nearly undone by one in $b$. The bowl becomes a ravine, and descent crawls along it: after 100 steps the loss is 0.5110, against a minimum of 0.4805.</source>
        <translation>这些点远离原点，所以 $w$ 的变化几乎可以被 $b$ 的变化抵消。碗变成了峡谷，梯度下降只能沿谷底爬行：100 步后损失为 0.5110，而最小值是 0.4805。</translation>
    </message>
    <message>
        <source>They keep the factor for the true class, and turn the other into 1.</source>
        <translation>保留真实类别的那个因子，把另一个变成 1。</translation>
    </message>
    <message>
        <source>This changes the results. Click to reset it.</source>
        <translation>此设置会改变结果。点击即可重置。</translation>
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
        <source>This is not a sigview document, or it is damaged: {reason}</source>
        <translation>这不是 sigview 文档，或文档已损坏：{reason}</translation>
    </message>
    <message>
        <source>This is not a workbook that can be read. It may be damaged or locked.</source>
        <translation>无法读取此工作簿，它可能已损坏或已加密。</translation>
    </message>
    <message>
        <source>This is the exact fit again. Training starts from zero weights and finds the direction of the boundary long before it finds the right steepness. Stopping early therefore acts like a penalty.</source>
        <translation>这里又是精确解。训练从零权重出发，很快就找到边界的方向，很久以后才找到合适的陡度。因此早停的作用类似于惩罚。</translation>
    </message>
    <message>
        <source>This is the last step.</source>
        <translation>这是最后一步。</translation>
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
        <source>Three classes</source>
        <translation>三个类别</translation>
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
        <source>Tick “Scale the features” in the side bar (key C). The bowl rounds out, a higher rate becomes safe, and descent arrives.</source>
        <translation>在侧栏（C 键）勾选“特征标准化”。碗变圆了，可以安全地使用更大的学习率，梯度下降顺利到达碗底。</translation>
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
        <source>Too strong a penalty</source>
        <translation>惩罚过强</translation>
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
        <source>Try:</source>
        <translation>试一试：</translation>
    </message>
    <message>
        <source>Two classes give the sigmoid back</source>
        <translation>两类时又回到 Sigmoid 函数</translation>
    </message>
    <message>
        <source>Two ways to estimate it</source>
        <translation>两种估计方法</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Unequal covariances</source>
        <translation>协方差不相等</translation>
    </message>
    <message>
        <source>Unknown: only generated points come with their true distribution.</source>
        <translation>未知：只有模拟生成的样本才带有真实分布。</translation>
    </message>
    <message>
        <source>Unlike the step, the sigmoid has a slope everywhere, and a simple one: $\sigma&apos; = \sigma (1 - \sigma)$. It is greatest on the boundary, where it is $1/4$, and it fades as the model grows sure.</source>
        <translation>与阶跃函数不同，Sigmoid 函数处处有斜率，而且形式简单：$\sigma&apos; = \sigma (1 - \sigma)$。斜率在边界上最大，等于 $1/4$；模型越有把握，斜率越小。</translation>
    </message>
    <message>
        <source>Untitled step</source>
        <translation>未命名步骤</translation>
    </message>
    <message>
        <source>Use a safe rate</source>
        <translation>使用安全学习率</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>默认文字大小</translation>
    </message>
    <message>
        <source>What a weight means</source>
        <translation>权重的含义</translation>
    </message>
    <message>
        <source>What are the logit’s domain and range?</source>
        <translation>Logit 函数的定义域和值域是什么？</translation>
    </message>
    <message>
        <source>What do the exponents do?</source>
        <translation>式中的指数起什么作用？</translation>
    </message>
    <message>
        <source>What holds the weights back then?</source>
        <translation>那时还有什么牵制权重？</translation>
    </message>
    <message>
        <source>What lies between ellipse and hyperbola?</source>
        <translation>介于椭圆和双曲线之间的是什么？</translation>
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
        <source>Where does that floor come from?</source>
        <translation>这个下限从何而来？</translation>
    </message>
    <message>
        <source>Where on the odds scale are all the events that are less likely than not?</source>
        <translation>可能性不到一半的事件，都在几率刻度的什么位置？</translation>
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
        <source>Which score gives certainty?</source>
        <translation>得分多大才能完全确定？</translation>
    </message>
    <message>
        <source>Why can the slope be no greater?</source>
        <translation>为什么斜率不能更大？</translation>
    </message>
    <message>
        <source>Why does Class 0 win on the far right?</source>
        <translation>为什么最右边是类别 0 胜出？</translation>
    </message>
    <message>
        <source>Why does LDA tend to do better here?</source>
        <translation>为什么这里 LDA 往往更好？</translation>
    </message>
    <message>
        <source>Why does the loss start at 0.693?</source>
        <translation>为什么损失从 0.693 开始？</translation>
    </message>
    <message>
        <source>Why is the fit so unsure near the line?</source>
        <translation>为什么模型在直线附近这么没把握？</translation>
    </message>
    <message>
        <source>Why not always use Newton?</source>
        <translation>为什么不总用牛顿法？</translation>
    </message>
    <message>
        <source>Why test on fresh points?</source>
        <translation>为什么要用新样本检验？</translation>
    </message>
    <message>
        <source>Why the sigmoid is the natural function for classification.</source>
        <translation>为什么 Sigmoid 函数是分类问题的自然选择。</translation>
    </message>
    <message>
        <source>Why we work with logarithms</source>
        <translation>为什么要取对数</translation>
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
        <source>With 20000 points the lines coincide. Both models have the right form, so both approach the Bayes rule as the sample grows, and both now have its error of 13.2%. What is left is the overlap, which no classifier can remove.</source>
        <translation>有 20000 个点时，几条直线重合了。两个模型的形式都正确，所以样本增多时都趋近贝叶斯规则，误差也都达到它的 13.2%。剩下的误差来自重叠，任何分类器都无法消除。</translation>
    </message>
    <message>
        <source>With more classes, each gets a score $z_k$. Softmax makes the scores positive and divides by their total: $P_k = e^{z_k} / \sum_j e^{z_j}$. The results sum to 1, and the highest score is the most probable class.</source>
        <translation>类别更多时，每类各有一个得分 $z_k$。Softmax 先把得分变成正数，再除以它们的总和：$P_k = e^{z_k} / \sum_j e^{z_j}$。结果之和为 1，得分最高的类别概率最大。</translation>
    </message>
    <message>
        <source>With one feature we see the probability against the distance from the boundary. A growing weight steepens the sigmoid, and in the limit it hardens into the Heaviside step. The model claims certainty even in the gap, where it has seen nothing.</source>
        <translation>只有一个特征时，可以看到概率如何随到边界的距离变化。权重增大使 Sigmoid 变陡，极限就是阶跃函数。即使在毫无样本的空隙里，模型也声称完全确定。</translation>
    </message>
    <message>
        <source>With several classes, it is enough that one splits off. Class 0 and Class 1 overlap, and accuracy is 93.3%, but the weights of Class 2 can grow for ever. Imperfect accuracy is no proof that a fit exists.</source>
        <translation>有多个类别时，只要一类能分开就够了。类别 0 与类别 1 重叠，准确率为 93.3%，但类别 2 的权重可以无限增大。准确率不是满分，并不能证明解存在。</translation>
    </message>
    <message>
        <source>With some points left out, the rest cannot be fitted. {reason}</source>
        <translation>留出部分样本后，其余样本无法拟合。{reason}</translation>
    </message>
    <message>
        <source>With two classes, divide the top and bottom of softmax by $e^{z_1}$. What remains is $P_1 = \sigma(z_1 - z_0)$: the sigmoid is softmax for two. At the probe the scores differ by 1.04, and both formulas give 0.739.</source>
        <translation>只有两类时，把 Softmax 的分子分母同除以 $e^{z_1}$，就得到 $P_1 = \sigma(z_1 - z_0)$：Sigmoid 函数就是两类的 Softmax。在探针处得分相差 1.04，两个公式都给出 0.739。</translation>
    </message>
    <message>
        <source>Would accuracy have warned us?</source>
        <translation>从准确率能看出问题吗？</translation>
    </message>
    <message>
        <source>Write formulas in LaTeX, between dollar signs: $\sigma(z)$.</source>
        <translation>公式用 LaTeX 书写，放在两个美元符号之间：$\sigma(z)$。</translation>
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
        <source>X has {rows:,} rows, so y must be a list of as many labels, not of shape {shape}.</source>
        <translation>X 有 {rows:,} 行，因此 y 必须是等长的标签列表，形状不能是 {shape}。</translation>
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
        <source>Yes. The log-odds is still linear in the weights.</source>
        <translation>是的。对数几率关于权重仍是线性的。</translation>
    </message>
    <message>
        <source>Your changes to the points do not carry over to other columns. Go on?</source>
        <translation>换用其他列后，对样本的修改不会保留。要继续吗？</translation>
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
        <source>above the minimum</source>
        <translation>与最小值之差</translation>
    </message>
    <message>
        <source>and {count:,} more</source>
        <translation>另有 {count:,} 行</translation>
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
        <source>by hand</source>
        <translation>手动</translation>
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
        <source>degree {degree}</source>
        <translation>次数 {degree}</translation>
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
        <source>false positive rate</source>
        <translation>假正例率</translation>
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
        <source>limit</source>
        <translation>极限</translation>
    </message>
    <message>
        <source>line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>log-odds</source>
        <translation>对数几率</translation>
    </message>
    <message>
        <source>log-odds z</source>
        <translation>对数几率 z</translation>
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
        <source>names the columns</source>
        <translation>含列名</translation>
    </message>
    <message>
        <source>no finite coefficients exist</source>
        <translation>不存在有限的系数</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>observed share</source>
        <translation>实际比例</translation>
    </message>
    <message>
        <source>odds</source>
        <translation>几率</translation>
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
        <source>output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>p = {p}   ↔   odds = {odds}   ↔   z = {z}</source>
        <translation>p = {p}   ↔   几率 = {odds}   ↔   z = {z}</translation>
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
        <source>predicted {chance}</source>
        <translation>预测的 {chance}</translation>
    </message>
    <message>
        <source>predicted:</source>
        <translation>预测为：</translation>
    </message>
    <message>
        <source>prior × density</source>
        <translation>先验 × 密度</translation>
    </message>
    <message>
        <source>probability</source>
        <translation>概率</translation>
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
        <source>sigview document</source>
        <translation>sigview 文档</translation>
    </message>
    <message>
        <source>sigview was stopped with unsaved work in it. Bring that back?</source>
        <translation>sigview 上次中止时还有未保存的工作。要恢复吗？</translation>
    </message>
    <message>
        <source>slope = σ(z) = {slope}</source>
        <translation>斜率 = σ(z) = {slope}</translation>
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
        <source>temperature {value}</source>
        <translation>温度 {value}</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余类别</translation>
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
        <source>true positive rate</source>
        <translation>真正例率</translation>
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
        <source>unseen points</source>
        <translation>测试样本</translation>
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
        <source>z = {z}   odds = {odds}   {chance} = {p}</source>
        <translation>z = {z}   几率 = {odds}   {chance} = {p}</translation>
    </message>
    <message>
        <source>z value</source>
        <translation>z 值</translation>
    </message>
    <message>
        <source>{count:,} fresh points, with 95% intervals</source>
        <translation>{count:,} 个新样本，附 95% 置信区间</translation>
    </message>
    <message>
        <source>{count:,} points out of fold, with 95% intervals</source>
        <translation>{count:,} 个交叉验证样本，附 95% 置信区间</translation>
    </message>
    <message>
        <source>{count:,} points · accuracy {accuracy} · mean loss {loss}</source>
        <translation>{count:,} 个样本 · 准确率 {accuracy} · 平均损失 {loss}</translation>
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
        <source>{name}, edited</source>
        <translation>{name}（已编辑）</translation>
    </message>
    <message>
        <source>{points} points cannot determine {terms} coefficients. Add points, lower the degree or add a penalty.</source>
        <translation>{points} 个样本无法确定 {terms} 个系数。请增加样本、降低次数或加入惩罚项。</translation>
    </message>
    <message>
        <source>{reason} The figures below are those of the limiting classifier.</source>
        <translation>{reason}以下数值属于极限分类器。</translation>
    </message>
    <message>
        <source>{rows:,} rows used. Classes: {counts}</source>
        <translation>使用了 {rows:,} 行。类别：{counts}</translation>
    </message>
    <message>
        <source>{separation} The likelihood keeps rising as the coefficients grow, so no finite fit exists. An L2 penalty gives a finite one.</source>
        <translation>{separation}似然随系数增大而不断上升，因此不存在有限解。加入 L2 惩罚即可得到有限解。</translation>
    </message>
    <message>
        <source>{title}: {name} against the rest</source>
        <translation>{title}：{name} 对其余类别</translation>
    </message>
    <message>
        <source>{used:,} rows will be used, and {skipped:,} skipped.</source>
        <translation>将使用 {used:,} 行，跳过 {skipped:,} 行。</translation>
    </message>
    <message>
        <source>“{column}” cannot be a feature: it holds text such as “{value}”, and not numbers or two kinds of value.</source>
        <translation>“{column}”不能用作特征：它含有“{value}”这样的文本，既非数值，也非二值变量。</translation>
    </message>
    <message>
        <source>“{column}” has both {one} and {other}. Give all its numbers a % sign, or none.</source>
        <translation>“{column}”中既有 {one} 又有 {other}。请给所有数都加上 %，或者都不加。</translation>
    </message>
    <message>
        <source>“{column}” has {count:,} different values. A label can have at most {limit} classes.</source>
        <translation>“{column}”有 {count:,} 个不同的值，而标签最多只能有 {limit} 个类别。</translation>
    </message>
    <message>
        <source>“{column}” is continuous, so it cannot be the label. Choose a column of classes.</source>
        <translation>“{column}”是连续变量，不能用作标签。请选择表示类别的列。</translation>
    </message>
    <message>
        <source>“{column}” is missing.</source>
        <translation>“{column}”缺失。</translation>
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
        <source>“{name}” could not be written: {reason}. Nothing was changed.</source>
        <translation>无法写入“{name}”：{reason}。未做任何更改。</translation>
    </message>
    <message>
        <source>“{name}” has the same value in every row, so it cannot be a feature.</source>
        <translation>“{name}”在每一行都取相同的值，不能用作特征。</translation>
    </message>
    <message>
        <source>“{name}” is your own table, which is never written to. Choose another name.</source>
        <translation>“{name}”是你的原始表格，不会被改写。请另选文件名。</translation>
    </message>
    <message>
        <source>“{name}” is {value} in row {row} (counting from 0). Features must be numbers within ±{limit:g}.</source>
        <translation>第 {row} 行（从 0 计）的“{name}”为 {value}。特征必须是 ±{limit:g} 以内的数。</translation>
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
        <source>“{value}” in “{column}” is not a number with “{mark}” as the decimal mark.</source>
        <translation>以“{mark}”为小数点时，“{column}”中的“{value}”不是数值。</translation>
    </message>
    <message>
        <source>“{value}” in “{column}” is not a number.</source>
        <translation>“{column}”中的“{value}”不是数值。</translation>
    </message>
    <message>
        <source>★ Minimum at {weights}</source>
        <translation>★ 最小值位于 {weights}</translation>
    </message>
</context>
</TS>
