<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi_VN">
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Ổ đĩa</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Tệp</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Thư mục</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Select All</source>
        <translation>Chọn tất &amp;cả</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>Tă&amp;ng</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>&amp;Giảm</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
Không tìm thấy thư mục.
Hãy kiểm tra lại tên thư mục.</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Không tìm thấy tệp.
Hãy kiểm tra lại tên tệp.</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 đã tồn tại.
Bạn có muốn thay thế không?</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Xóa</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>Tìm t&amp;rong:</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>Thư mục &amp;mới</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Mở</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Đổi &amp;tên</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lưu</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>Bạn có chắc muốn xóa “%1” không?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Tạo thư mục mới</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Dạng chi tiết</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Tên tệp:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Kiểu tệp:</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Đi tiếp</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Dạng danh sách</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Thư mục mới</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Thư mục cha</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>Nơi gần đây</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>Hiện </translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>&amp;Hiện tệp ẩn</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>Máy tính</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Ngày sửa</translation>
    </message>
    <message>
        <source>My Computer</source>
        <translation>Máy tính</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Kích thước</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Kiểu</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Chép</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Dán</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Làm lại</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cắ&amp;t</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Chọn tất cả</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>Hide Details...</source>
        <translation>Ẩn chi tiết…</translation>
    </message>
    <message>
        <source>Show Details...</source>
        <translation>Hiện chi tiết…</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Không</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Có</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
</context>
<context>
    <name>QScrollBar</name>
    <message>
        <source>Bottom</source>
        <translation>Dưới cùng</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Mép trái</translation>
    </message>
    <message>
        <source>Page down</source>
        <translation>Xuống một trang</translation>
    </message>
    <message>
        <source>Page left</source>
        <translation>Sang trái một trang</translation>
    </message>
    <message>
        <source>Page right</source>
        <translation>Sang phải một trang</translation>
    </message>
    <message>
        <source>Page up</source>
        <translation>Lên một trang</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Mép phải</translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation>Cuộn xuống</translation>
    </message>
    <message>
        <source>Scroll here</source>
        <translation>Cuộn đến đây</translation>
    </message>
    <message>
        <source>Scroll left</source>
        <translation>Cuộn sang trái</translation>
    </message>
    <message>
        <source>Scroll right</source>
        <translation>Cuộn sang phải</translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation>Cuộn lên</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Trên cùng</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Chép</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Dán</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Làm lại</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cắ&amp;t</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Chọn tất cả</translation>
    </message>
</context>
<context>
    <name>sigview</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Sửa</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Tệp</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Trợ &amp;giúp</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Bài học</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Xem</translation>
    </message>
    <message>
        <source>(Intercept)</source>
        <translation>(Hệ số chặn)</translation>
    </message>
    <message>
        <source>A bowl with one bottom</source>
        <translation>Cái bát chỉ có một đáy</translation>
    </message>
    <message>
        <source>A degree and a penalty apply only to the logistic model.</source>
        <translation>Bậc và mức phạt chỉ áp dụng cho mô hình logistic.</translation>
    </message>
    <message>
        <source>A document has from 1 to {limit} steps.</source>
        <translation>Một tài liệu có từ 1 đến {limit} bước.</translation>
    </message>
    <message>
        <source>A hard decision</source>
        <translation>Quyết định cứng</translation>
    </message>
    <message>
        <source>A hyperbola, or a pair of lines</source>
        <translation>Hypebol, hoặc một cặp đường thẳng</translation>
    </message>
    <message>
        <source>A line gives each point a probability $p_i$ of being in Class 1. The probability of all the labels that we really saw is the likelihood, $L = \prod_i p_i^{y_i} (1 - p_i)^{1 - y_i}$. For this poor guess it is 0.000260.</source>
        <translation>Một đường thẳng gán cho mỗi điểm xác suất $p_i$ thuộc Lớp 1. Xác suất của toàn bộ các nhãn đã quan sát được là hàm hợp lý, $L = \prod_i p_i^{y_i} (1 - p_i)^{1 - y_i}$. Với phỏng đoán kém này, nó bằng 0.000260.</translation>
    </message>
    <message>
        <source>A linear classifier gives each point a score $z = w^T x + b$ and answers by its sign: the step $H(z)$ is 1 for $z &gt; 0$, and 0 otherwise. But these classes overlap, and the step is as sure beside the boundary as far from it.</source>
        <translation>Bộ phân loại tuyến tính gán cho mỗi điểm một điểm số $z = w^T x + b$ rồi trả lời theo dấu của nó: hàm bậc thang $H(z)$ bằng 1 khi $z &gt; 0$, ngược lại bằng 0. Nhưng hai lớp này chồng lấn, mà hàm bậc thang thì ở sát biên quyết định cũng chắc chắn y như ở xa.</translation>
    </message>
    <message>
        <source>A linear score can be any number, but a probability is shut in $(0, 1)$. The odds $p/(1 - p)$ say how many times likelier yes is than no, and they fill $(0, \infty)$. A probability of 0.8 is odds of 4.</source>
        <translation>Điểm số tuyến tính có thể là số bất kỳ, còn xác suất bị giới hạn trong $(0, 1)$. Odds (tỉ lệ cược) $p/(1 - p)$ cho biết “có” dễ xảy ra gấp mấy lần “không”, và phủ kín $(0, \infty)$. Xác suất 0.8 ứng với odds bằng 4.</translation>
    </message>
    <message>
        <source>A model is tuned to its own points, and they flatter it.</source>
        <translation>Mô hình đã được chỉnh theo dữ liệu của nó, nên trên đó nó trông tốt hơn thực tế.</translation>
    </message>
    <message>
        <source>A narrow valley</source>
        <translation>Thung lũng hẹp</translation>
    </message>
    <message>
        <source>A number between 0 and 1 need not be a true frequency. A model is calibrated if about 80% of the points that it gives 0.8 are positive. On fresh points this one follows the diagonal: its mean gap, the ECE, is 0.0152.</source>
        <translation>Một số nằm giữa 0 và 1 chưa chắc là tần suất thật. Mô hình được hiệu chuẩn tốt nếu khoảng 80% số điểm mà nó gán 0.8 thuộc lớp dương. Trên các điểm mới, mô hình này bám sát đường chéo: độ chênh trung bình, tức ECE, là 0.0152.</translation>
    </message>
    <message>
        <source>A parabola</source>
        <translation>Parabol</translation>
    </message>
    <message>
        <source>A penalty of $\lambda = 500$ shrinks the weights and pulls the probabilities towards $1/2$. The model is underconfident: it is right more often than it claims, and the ECE is 0.198.</source>
        <translation>Mức phạt $\lambda = 500$ làm trọng số co lại và kéo các xác suất về $1/2$. Mô hình thiếu tự tin: nó đúng thường xuyên hơn nó nói, và ECE là 0.198.</translation>
    </message>
    <message>
        <source>A penalty restores the answer</source>
        <translation>Mức phạt đem nghiệm trở lại</translation>
    </message>
    <message>
        <source>A point of Class 0 loses $-\log(1 - \sigma(z)) = \log(1 + e^z)$. This is softplus, a ramp with its corner rounded. Its derivative is the sigmoid: at the marker its slope and the sigmoid’s height are both 0.731.</source>
        <translation>Một điểm thuộc Lớp 0 chịu mất mát $-\log(1 - \sigma(z)) = \log(1 + e^z)$. Đây là hàm softplus, một đoạn dốc được bo tròn góc. Đạo hàm của nó là hàm sigmoid: tại con trỏ, độ dốc của nó và độ cao của sigmoid đều bằng 0.731.</translation>
    </message>
    <message>
        <source>A polynomial of degree 4 has freedom enough to bend around these 60 points. Their loss keeps falling, but the dashed loss on unseen points turns upwards and ends at 0.50. This is overfitting. The plane opens on the exact fit, where endless training would lead.</source>
        <translation>Đa thức bậc 4 đủ tự do để uốn quanh 60 điểm này. Mất mát của chúng cứ giảm, nhưng mất mát trên tập kiểm tra (nét đứt) lại quay lên và kết thúc ở 0.50. Đó là hiện tượng quá khớp. Lúc đầu mặt phẳng hiện nghiệm chính xác, nơi việc huấn luyện mãi sẽ dẫn tới.</translation>
    </message>
    <message>
        <source>A score for each class</source>
        <translation>Mỗi lớp một điểm số</translation>
    </message>
    <message>
        <source>A sigmoid for each: the sum is {sum}</source>
        <translation>Mỗi lớp một sigmoid: tổng bằng {sum}</translation>
    </message>
    <message>
        <source>A slope to learn from</source>
        <translation>Có độ dốc thì mới học được</translation>
    </message>
    <message>
        <source>A soft decision</source>
        <translation>Quyết định mềm</translation>
    </message>
    <message>
        <source>A temperature divides the scores: $p = \sigma(z/T)$. At $T = 0.3$ the model is overconfident, with an ECE of 0.119. Fitting $T$ on unseen points repairs a model that is too sure or too timid, though not one of the wrong form.</source>
        <translation>Ta chia điểm số cho một nhiệt độ: $p = \sigma(z/T)$. Với $T = 0.3$, mô hình quá tự tin và ECE là 0.119. Khớp $T$ trên các điểm chưa dùng để học sẽ sửa được mô hình quá chắc chắn hay quá rụt rè, nhưng không sửa được mô hình sai dạng.</translation>
    </message>
    <message>
        <source>AIC</source>
        <translation>AIC</translation>
    </message>
    <message>
        <source>AUC = {area}   accuracy {accuracy}</source>
        <translation>AUC = {area}   độ chính xác {accuracy}</translation>
    </message>
    <message>
        <source>About sigview</source>
        <translation>Giới thiệu sigview</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Độ chính xác</translation>
    </message>
    <message>
        <source>Add $(\lambda/2) \Vert w \Vert^2$ to the summed loss, and confidence has a price. With $\lambda = 1$ the same points have a finite best weight, 1.80, and the curve is a sigmoid again.</source>
        <translation>Cộng $(\lambda/2) \Vert w \Vert^2$ vào tổng mất mát thì sự tự tin phải trả giá. Với $\lambda = 1$, cũng những điểm ấy có trọng số tốt nhất hữu hạn là 1.80, và đường cong lại là một sigmoid.</translation>
    </message>
    <message>
        <source>Add a class, then drag the probe.</source>
        <translation>Thêm một lớp rồi kéo đầu dò.</translation>
    </message>
    <message>
        <source>Add a penalty</source>
        <translation>Thêm mức phạt</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Thêm một điểm</translation>
    </message>
    <message>
        <source>Add class</source>
        <translation>Thêm lớp</translation>
    </message>
    <message>
        <source>Add this scene as a step</source>
        <translation>Thêm cảnh này thành một bước</translation>
    </message>
    <message>
        <source>Add this scene as a step…</source>
        <translation>Thêm cảnh này thành một bước…</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Mọi tệp</translation>
    </message>
    <message>
        <source>All three optimisers</source>
        <translation>Cả ba thuật toán</translation>
    </message>
    <message>
        <source>Along the slice: from Gaussians to the sigmoid</source>
        <translation>Dọc lát cắt: từ Gauss đến sigmoid</translation>
    </message>
    <message>
        <source>An ellipse</source>
        <translation>Elip</translation>
    </message>
    <message>
        <source>An outlier</source>
        <translation>Một điểm ngoại lai</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Góc</translation>
    </message>
    <message>
        <source>Angle in degrees</source>
        <translation>Góc, tính bằng độ</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Đáp án</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Đáp án:</translation>
    </message>
    <message>
        <source>Any softmax probability is still the sigmoid of a log-odds: $z = z_k - \log \sum_{j \neq k} e^{z_j}$. Between two classes the log-odds is linear. Against all the rest, as for Class 2 here, it bends where the strongest rival changes.</source>
        <translation>Xác suất softmax nào cũng vẫn là sigmoid của một log-odds: $z = z_k - \log \sum_{j \neq k} e^{z_j}$. Giữa hai lớp, log-odds là tuyến tính. So với tất cả các lớp còn lại, như Lớp 2 ở đây, nó uốn cong ở nơi đối thủ mạnh nhất thay đổi.</translation>
    </message>
    <message>
        <source>Anything above zero will do. The penalty grows without bound, while the loss has only so far to fall.</source>
        <translation>Chỉ cần lớn hơn không. Số hạng phạt tăng vô hạn, còn mất mát chỉ giảm được có chừng.</translation>
    </message>
    <message>
        <source>As a function of $p$, the log-odds is called the logit. Solving $e^z = p/(1 - p)$ for $p$ gives $\sigma(z)$. Each undoes the other, so their graphs are mirror images in the diagonal.</source>
        <translation>Xem như hàm của $p$, log-odds được gọi là hàm logit. Giải $e^z = p/(1 - p)$ theo $p$, ta được $\sigma(z)$. Hai hàm là hàm ngược của nhau, nên đồ thị của chúng đối xứng qua đường chéo.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Theo hệ thống</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>Hỏi lại lần sau</translation>
    </message>
    <message>
        <source>At the marker: {own} against {rest}</source>
        <translation>Tại con trỏ: {own} so với {rest}</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Các trục</translation>
    </message>
    <message>
        <source>Back to the exact fit</source>
        <translation>Về nghiệm chính xác</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Cỡ lô</translation>
    </message>
    <message>
        <source>Bayes</source>
        <translation>Bayes</translation>
    </message>
    <message>
        <source>Bayes boundary: {shape}</source>
        <translation>Biên Bayes: {shape}</translation>
    </message>
    <message>
        <source>Bayes error {error}: no classifier’s true error is lower.</source>
        <translation>Lỗi Bayes {error}: không bộ phân loại nào có lỗi thật thấp hơn.</translation>
    </message>
    <message>
        <source>Because the slope of softplus is the sigmoid, the gradient of the mean loss is the mean of $(p_i - y_i)\,x_i$: error times input. Each step of descent moves the weights against the gradient, scaled by a learning rate $\eta$.</source>
        <translation>Vì đạo hàm của softplus là hàm sigmoid, gradient của mất mát trung bình là trung bình của $(p_i - y_i)\,x_i$: sai số nhân đầu vào. Mỗi bước dịch trọng số ngược hướng gradient, với độ dài tỉ lệ theo tốc độ học $\eta$.</translation>
    </message>
    <message>
        <source>Bell curves</source>
        <translation>Các đường hình chuông</translation>
    </message>
    <message>
        <source>Both roads lead to Bayes</source>
        <translation>Hai con đường đều dẫn tới Bayes</translation>
    </message>
    <message>
        <source>Boundary of {one} and {other}: {shape}</source>
        <translation>Biên giữa {one} và {other}: {shape}</translation>
    </message>
    <message>
        <source>Boundary: {shape}</source>
        <translation>Biên quyết định: {shape}</translation>
    </message>
    <message>
        <source>Breast Cancer Wisconsin (Diagnostic): W. Wolberg, O. Mangasarian, N. Street and W. Street, UCI Machine Learning Repository, CC BY 4.0.</source>
        <translation>Breast Cancer Wisconsin (Diagnostic): W. Wolberg, O. Mangasarian, N. Street và W. Street, UCI Machine Learning Repository, CC BY 4.0.</translation>
    </message>
    <message>
        <source>Breast cancer (real data)</source>
        <translation>Ung thư vú (dữ liệu thật)</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Chỉnh tay</translation>
    </message>
    <message>
        <source>By hand: back to the exact fit</source>
        <translation>Chỉnh tay: về nghiệm chính xác</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Hiệu chuẩn</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Change “Shift scores” in the side bar (key C). The top bars move; the middle ones stand still.</source>
        <translation>Đổi “Dịch điểm số” ở thanh bên (phím C). Các cột trên cùng thay đổi; các cột ở giữa đứng yên.</translation>
    </message>
    <message>
        <source>Changing the sign of the score swaps the classes: $\sigma({-z}) = 1 - \sigma(z)$. So the dashed mirror image is the probability of Class 0. At the marker the two are 0.881 and 0.119, and they always sum to 1.</source>
        <translation>Đổi dấu điểm số là đổi vai hai lớp: $\sigma({-z}) = 1 - \sigma(z)$. Vì thế ảnh đối xứng nét đứt chính là xác suất của Lớp 0. Tại con trỏ, hai xác suất là 0.881 và 0.119, và tổng của chúng luôn bằng 1.</translation>
    </message>
    <message>
        <source>Choose from 1 to {limit} features.</source>
        <translation>Hãy chọn từ 1 đến {limit} đặc trưng.</translation>
    </message>
    <message>
        <source>After {step} steps</source>
        <translation>Sau {step} bước</translation>
    </message>
    <message>
        <source>Class {name}</source>
        <translation>Lớp {name}</translation>
    </message>
    <message>
        <source>Class “{name}” has no points. Draw some, or remove the class.</source>
        <translation>Lớp “{name}” chưa có điểm nào. Hãy vẽ vài điểm, hoặc xóa lớp này.</translation>
    </message>
    <message>
        <source>Class “{name}” has too few points for a covariance of its own.</source>
        <translation>Lớp “{name}” có quá ít điểm để ước lượng ma trận hiệp phương sai riêng.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Các lớp</translation>
    </message>
    <message>
        <source>Click a bin of the diagram. Its points light up in the plane, mixed in about the promised shares.</source>
        <translation>Nhấp một khoảng trên biểu đồ. Các điểm của nó sáng lên trong mặt phẳng, với tỉ lệ gần đúng như dự đoán.</translation>
    </message>
    <message>
        <source>Click a bin, or drag the threshold along the ROC curve.</source>
        <translation>Nhấp một khoảng, hoặc kéo ngưỡng dọc đường ROC.</translation>
    </message>
    <message>
        <source>Click a point to see its share.</source>
        <translation>Nhấp một điểm để xem phần của nó.</translation>
    </message>
    <message>
        <source>Click the last bin to find those points. Then set “Degree” to 2 (key C): the ECE falls to 0.00942.</source>
        <translation>Nhấp khoảng cuối để tìm các điểm đó. Rồi đặt “Bậc” bằng 2 (phím C): ECE giảm còn 0.00942.</translation>
    </message>
    <message>
        <source>Click the stray point at the top right of the plane. It pays 39.2% of the sum.</source>
        <translation>Nhấp vào điểm lạc ở góc trên bên phải mặt phẳng. Nó chiếm 39.2% của tổng.</translation>
    </message>
    <message>
        <source>Click the surface near the star, then far from it, and compare the three paths.</source>
        <translation>Nhấp lên mặt mất mát ở gần ngôi sao, rồi ở xa, và so sánh ba đường đi.</translation>
    </message>
    <message>
        <source>Click the λ button in the status bar to remove the penalty. The dots return to the diagonal.</source>
        <translation>Nhấp nút λ trên thanh trạng thái để bỏ mức phạt. Các chấm trở về đường chéo.</translation>
    </message>
    <message>
        <source>Click “Fit the temperature” in the side bar (key C). It finds 1.06, and the dots return to the diagonal.</source>
        <translation>Nhấp “Khớp nhiệt độ” ở thanh bên (phím C). Kết quả là 1.06, và các chấm trở về đường chéo.</translation>
    </message>
    <message>
        <source>Click “Resample 20 times” again. The fan of lines has closed.</source>
        <translation>Nhấp “Lấy mẫu lại 20 lần” lần nữa. Chùm đường thẳng đã khép lại.</translation>
    </message>
    <message>
        <source>Click “Resample 20 times” to see how much the logistic line depends on luck.</source>
        <translation>Nhấp “Lấy mẫu lại 20 lần” để xem đường logistic phụ thuộc vào may rủi đến đâu.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Coefficients of {one} against {other}</source>
        <translation>Hệ số của {one} so với {other}</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Các cột</translation>
    </message>
    <message>
        <source>Complete separation: a boundary classifies every point rightly.</source>
        <translation>Tách hoàn toàn: có một biên phân loại đúng mọi điểm.</translation>
    </message>
    <message>
        <source>Copied to the clipboard</source>
        <translation>Đã chép vào bảng tạm</translation>
    </message>
    <message>
        <source>Copy a panel</source>
        <translation>Chép một ô hình</translation>
    </message>
    <message>
        <source>Copy the coefficients</source>
        <translation>Chép các hệ số</translation>
    </message>
    <message>
        <source>Copy the equation as LaTeX</source>
        <translation>Chép phương trình dạng LaTeX</translation>
    </message>
    <message>
        <source>Copy this view</source>
        <translation>Chép khung nhìn này</translation>
    </message>
    <message>
        <source>Could we find a better line by following the slope of the step?</source>
        <translation>Có thể lần theo độ dốc của hàm bậc thang để tìm đường tốt hơn không?</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Entropy chéo</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Đường cong</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dữ liệu</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dấu thập phân</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>Bậc</translation>
    </message>
    <message>
        <source>Degree of the polynomial</source>
        <translation>Bậc của đa thức</translation>
    </message>
    <message>
        <source>Did we use the shape of the bells?</source>
        <translation>Ta đã dùng đến dạng hình chuông chưa?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Bỏ thay đổi</translation>
    </message>
    <message>
        <source>Discard what you have typed?</source>
        <translation>Bỏ những gì bạn vừa gõ?</translation>
    </message>
    <message>
        <source>Do the two agree everywhere in the limit?</source>
        <translation>Ở giới hạn, hai hàm có trùng nhau tại mọi điểm không?</translation>
    </message>
    <message>
        <source>Does any point change its most probable class?</source>
        <translation>Có điểm nào bị đổi lớp có xác suất lớn nhất không?</translation>
    </message>
    <message>
        <source>Does the model mean what it says?</source>
        <translation>Mô hình nói có đúng như thực tế không?</translation>
    </message>
    <message>
        <source>Does the probability rise in equal steps too?</source>
        <translation>Xác suất có tăng đều từng bước như vậy không?</translation>
    </message>
    <message>
        <source>Does the start change the answer?</source>
        <translation>Điểm xuất phát có làm đổi kết quả không?</translation>
    </message>
    <message>
        <source>Drag a handle to make Class 1 a little narrower from left to right, then wider: ellipse, then hyperbola.</source>
        <translation>Kéo tay nắm cho Lớp 1 hẹp lại một chút theo chiều ngang, rồi rộng ra: elip, rồi hypebol.</translation>
    </message>
    <message>
        <source>Drag a mean, an ellipse’s handle or the probe.</source>
        <translation>Kéo một kỳ vọng, tay nắm của elip hoặc đầu dò.</translation>
    </message>
    <message>
        <source>Drag a mean, or an end of the slice. The log-odds stays straight, whatever you do.</source>
        <translation>Kéo một kỳ vọng hoặc một đầu lát cắt. Dù làm gì, log-odds vẫn là đường thẳng.</translation>
    </message>
    <message>
        <source>Drag along the curve</source>
        <translation>Kéo dọc theo đường cong</translation>
    </message>
    <message>
        <source>Drag along the scale</source>
        <translation>Kéo dọc theo thang đo</translation>
    </message>
    <message>
        <source>Drag along the slice</source>
        <translation>Kéo dọc theo lát cắt</translation>
    </message>
    <message>
        <source>Drag an ellipse’s handle to turn it. The boundary turns, although the means stay put.</source>
        <translation>Kéo tay nắm của một elip để xoay nó. Biên xoay theo, dù các kỳ vọng đứng yên.</translation>
    </message>
    <message>
        <source>Drag handles and pan</source>
        <translation>Kéo tay nắm và dịch hình</translation>
    </message>
    <message>
        <source>Drag me</source>
        <translation>Kéo thử</translation>
    </message>
    <message>
        <source>Drag one mean away from the other, until a line can split the classes.</source>
        <translation>Kéo một kỳ vọng ra xa kỳ vọng kia, đến khi một đường thẳng tách được hai lớp.</translation>
    </message>
    <message>
        <source>Drag one mean onto the other. When the means coincide, the branches become a pair of crossing lines.</source>
        <translation>Kéo kỳ vọng này chồng lên kỳ vọng kia. Khi chúng trùng nhau, hai nhánh thành hai đường thẳng cắt nhau.</translation>
    </message>
    <message>
        <source>Drag the handle on the narrow bell until both are equally wide. The parabola straightens.</source>
        <translation>Kéo tay nắm trên đường chuông hẹp đến khi hai đường rộng bằng nhau. Parabol duỗi thẳng ra.</translation>
    </message>
    <message>
        <source>Drag the line away. The product loses many powers of ten, while the sum just grows.</source>
        <translation>Kéo đường thẳng ra xa. Tích giảm đi rất nhiều bậc mười, còn tổng chỉ tăng dần.</translation>
    </message>
    <message>
        <source>Drag the line to fit it by hand</source>
        <translation>Kéo đường thẳng để khớp bằng tay</translation>
    </message>
    <message>
        <source>Drag the line, and turn it by the tip of w. How large can you make the product?</source>
        <translation>Kéo đường thẳng, và xoay nó bằng đầu mũi tên w. Bạn làm tích lớn được đến đâu?</translation>
    </message>
    <message>
        <source>Drag the line, click a point, or click the surface.</source>
        <translation>Kéo đường thẳng, nhấp một điểm hoặc nhấp mặt mất mát.</translation>
    </message>
    <message>
        <source>Drag the marker along the sigmoid, and follow its reflection on the logit.</source>
        <translation>Kéo con trỏ dọc đường sigmoid và dõi theo ảnh của nó trên đường logit.</translation>
    </message>
    <message>
        <source>Drag the marker in the lowest plot to where the bells cross. The probability there is 0.5.</source>
        <translation>Kéo con trỏ ở đồ thị dưới cùng đến chỗ hai đường chuông cắt nhau. Xác suất ở đó là 0.5.</translation>
    </message>
    <message>
        <source>Drag the marker in the lowest plot from A to B. The rival changes from Class 0 to Class 1 at the bend.</source>
        <translation>Kéo con trỏ ở đồ thị dưới cùng từ A đến B. Tại chỗ uốn, đối thủ đổi từ Lớp 0 sang Lớp 1.</translation>
    </message>
    <message>
        <source>Drag the marker on the curve or on any scale.</source>
        <translation>Kéo con trỏ trên đường cong hoặc trên một thang đo.</translation>
    </message>
    <message>
        <source>Drag the marker to $z = 2$, where the probability is 0.88. Then go on to the right.</source>
        <translation>Kéo con trỏ đến $z = 2$, nơi xác suất là 0.88. Rồi kéo tiếp sang phải.</translation>
    </message>
    <message>
        <source>Drag the marker to $z = 3$. The tangent flattens to a slope of 0.045.</source>
        <translation>Kéo con trỏ đến $z = 3$. Tiếp tuyến thoải dần, độ dốc còn 0.045.</translation>
    </message>
    <message>
        <source>Drag the marker to $z = {-2}$. The two probabilities change places.</source>
        <translation>Kéo con trỏ đến $z = {-2}$. Hai xác suất đổi chỗ cho nhau.</translation>
    </message>
    <message>
        <source>Drag the marker to the right. Softplus straightens as its slope nears 1.</source>
        <translation>Kéo con trỏ sang phải. Softplus thẳng dần khi độ dốc tiến về 1.</translation>
    </message>
    <message>
        <source>Drag the mean of Class 1 about. The boundary moves and changes size, but stays an ellipse.</source>
        <translation>Kéo kỳ vọng của Lớp 1 đi quanh. Biên dời chỗ và đổi cỡ, nhưng vẫn là elip.</translation>
    </message>
    <message>
        <source>Drag the mean of Class 2 in among the others. The coefficients come back.</source>
        <translation>Kéo kỳ vọng của Lớp 2 vào giữa các lớp kia. Các hệ số xuất hiện trở lại.</translation>
    </message>
    <message>
        <source>Drag the probe across the boundary, and watch its score pass the jump.</source>
        <translation>Kéo đầu dò qua biên và xem điểm số của nó vượt qua bước nhảy.</translation>
    </message>
    <message>
        <source>Drag the probe deep into Class 0. The sigmoids now sum to less than 1.</source>
        <translation>Kéo đầu dò vào sâu trong Lớp 0. Giờ tổng các sigmoid nhỏ hơn 1.</translation>
    </message>
    <message>
        <source>Drag the probe from left to right. The score climbs at a steady rate; the probability does not.</source>
        <translation>Kéo đầu dò từ trái sang phải. Điểm số tăng đều, còn xác suất thì không.</translation>
    </message>
    <message>
        <source>Drag the probe to $x = 5$ and then to 6. The odds go to 4 and then to 8.</source>
        <translation>Kéo đầu dò đến $x = 5$ rồi đến 6. Odds lên 4 rồi lên 8.</translation>
    </message>
    <message>
        <source>Drag the probe to read the model there</source>
        <translation>Kéo đầu dò để xem mô hình tại đó</translation>
    </message>
    <message>
        <source>Drag the probe to where the three regions meet. Each class gets about $1/3$.</source>
        <translation>Kéo đầu dò đến nơi ba miền gặp nhau. Mỗi lớp được khoảng $1/3$.</translation>
    </message>
    <message>
        <source>Drag the probe, and compare the softmax bar of Class 1 with the sigmoid written below.</source>
        <translation>Kéo đầu dò và so cột softmax của Lớp 1 với giá trị sigmoid ghi bên dưới.</translation>
    </message>
    <message>
        <source>Drag the probe, or point at a point to see its row.</source>
        <translation>Kéo đầu dò, hoặc trỏ vào một điểm để xem hàng của nó.</translation>
    </message>
    <message>
        <source>Drag the slice from A to B, or a mean.</source>
        <translation>Kéo lát cắt từ A đến B, hoặc kéo một kỳ vọng.</translation>
    </message>
    <message>
        <source>Drag the top marker back to 0.8. The log-odds only changes its sign.</source>
        <translation>Kéo con trỏ trên cùng về 0.8. Log-odds chỉ đổi dấu.</translation>
    </message>
    <message>
        <source>Drag the top marker to 0.9. A small move in probability takes the odds to 9.</source>
        <translation>Kéo con trỏ trên cùng đến 0.9. Xác suất chỉ nhích một chút mà odds đã lên 9.</translation>
    </message>
    <message>
        <source>Drag this end of the slice</source>
        <translation>Kéo đầu này của lát cắt</translation>
    </message>
    <message>
        <source>Drag to move the mean of {name}</source>
        <translation>Kéo để dời kỳ vọng của {name}</translation>
    </message>
    <message>
        <source>Drag to scrub through training</source>
        <translation>Kéo để tua quá trình huấn luyện</translation>
    </message>
    <message>
        <source>Drag to set the threshold</source>
        <translation>Kéo để đặt ngưỡng</translation>
    </message>
    <message>
        <source>Drag to slide the slice</source>
        <translation>Kéo để dời lát cắt</translation>
    </message>
    <message>
        <source>Drag to stretch and turn {name}</source>
        <translation>Kéo để co giãn và xoay {name}</translation>
    </message>
    <message>
        <source>Drag w to turn the line and make it steeper</source>
        <translation>Kéo w để xoay đường thẳng và tăng độ dốc</translation>
    </message>
    <message>
        <source>Drag, or click elsewhere, to start from there</source>
        <translation>Kéo, hoặc nhấp chỗ khác, để xuất phát từ đó</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Vẽ</translation>
    </message>
    <message>
        <source>Draw also</source>
        <translation>Vẽ thêm</translation>
    </message>
    <message>
        <source>Draw at the probe</source>
        <translation>Vẽ tại đầu dò</translation>
    </message>
    <message>
        <source>Draw with the mouse, or press Enter at the probe. Esc stops drawing.</source>
        <translation>Vẽ bằng chuột, hoặc nhấn Enter tại đầu dò. Esc để thôi vẽ.</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>&amp;Ví dụ</translation>
    </message>
    <message>
        <source>Each mean is now weighed by its own covariance: $w = \Sigma_1^{-1} \mu_1 - \Sigma_0^{-1} \mu_0$. The boundary $z = 0$ is a conic, whose kind depends on $A$. Class 1 is narrower in every direction, so its region closes into an ellipse.</source>
        <translation>Giờ mỗi kỳ vọng được cân theo ma trận hiệp phương sai của riêng nó: $w = \Sigma_1^{-1} \mu_1 - \Sigma_0^{-1} \mu_0$. Biên $z = 0$ là một đường conic, thuộc loại nào là tùy $A$. Lớp 1 hẹp hơn theo mọi hướng, nên miền của nó khép lại thành elip.</translation>
    </message>
    <message>
        <source>Each point’s loss</source>
        <translation>Mất mát của từng điểm</translation>
    </message>
    <message>
        <source>Each step solves a system in all the weights. With millions of them that costs too much.</source>
        <translation>Mỗi bước phải giải một hệ phương trình theo mọi trọng số. Với hàng triệu trọng số thì quá tốn kém.</translation>
    </message>
    <message>
        <source>Edit this step</source>
        <translation>Sửa bước này</translation>
    </message>
    <message>
        <source>Edit this step…</source>
        <translation>Sửa bước này…</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Bảng mã</translation>
    </message>
    <message>
        <source>End {letter}</source>
        <translation>Đầu {letter}</translation>
    </message>
    <message>
        <source>End {letter} of the slice</source>
        <translation>Đầu {letter} của lát cắt</translation>
    </message>
    <message>
        <source>Equal spreads in just one direction. The next step shows it.</source>
        <translation>Là khi độ phân tán bằng nhau theo đúng một hướng. Xem bước tiếp theo.</translation>
    </message>
    <message>
        <source>Erase points</source>
        <translation>Tẩy điểm</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Ước lượng</translation>
    </message>
    <message>
        <source>Every factor is less than 1, so with 3000 points even the best line has a likelihood of only $1.03 \times 10^{-400}$. Ordinary floating point would round that to 0. Its negative logarithm is a comfortable 921.</source>
        <translation>Mọi thừa số đều nhỏ hơn 1, nên với 3000 điểm, ngay cả đường tốt nhất cũng chỉ có hàm hợp lý bằng $1.03 \times 10^{-400}$. Số dấu phẩy động thông thường sẽ làm tròn nó về 0. Còn âm logarit của nó là một số rất vừa phải: 921.</translation>
    </message>
    <message>
        <source>Every label is “{name}”. A classifier needs at least two classes.</source>
        <translation>Mọi nhãn đều là “{name}”. Bộ phân loại cần ít nhất hai lớp.</translation>
    </message>
    <message>
        <source>Every score has been raised by 3, and no probability has moved. Adding $c$ multiplies every term by $e^c$, which cancels in the ratio. So we are free to fix the first class’s score at 0.</source>
        <translation>Mọi điểm số đã được cộng thêm 3, mà không xác suất nào thay đổi. Cộng $c$ tức là nhân mọi số hạng với $e^c$, và thừa số này triệt tiêu trong tỉ số. Vì vậy ta có thể cố định điểm số của lớp đầu tiên bằng 0.</translation>
    </message>
    <message>
        <source>Export a panel as a figure</source>
        <translation>Xuất một ô hình</translation>
    </message>
    <message>
        <source>Export a scikit-learn script…</source>
        <translation>Xuất mã scikit-learn…</translation>
    </message>
    <message>
        <source>Export figure</source>
        <translation>Xuất hình</translation>
    </message>
    <message>
        <source>Export points</source>
        <translation>Xuất các điểm</translation>
    </message>
    <message>
        <source>Export points with their scores…</source>
        <translation>Xuất các điểm kèm điểm số…</translation>
    </message>
    <message>
        <source>Export scikit-learn script</source>
        <translation>Xuất mã scikit-learn</translation>
    </message>
    <message>
        <source>Export this view as a figure…</source>
        <translation>Xuất khung nhìn này thành hình…</translation>
    </message>
    <message>
        <source>Feature 1</source>
        <translation>Đặc trưng 1</translation>
    </message>
    <message>
        <source>Feature 2</source>
        <translation>Đặc trưng 2</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Đặc trưng</translation>
    </message>
    <message>
        <source>Fill the window</source>
        <translation>Phóng ra cả cửa sổ</translation>
    </message>
    <message>
        <source>Fill the window with this panel</source>
        <translation>Phóng ô hình này ra cả cửa sổ</translation>
    </message>
    <message>
        <source>First training step</source>
        <translation>Bước huấn luyện đầu tiên</translation>
    </message>
    <message>
        <source>Fit by hand</source>
        <translation>Khớp bằng tay</translation>
    </message>
    <message>
        <source>Fit summary</source>
        <translation>Tóm tắt mô hình</translation>
    </message>
    <message>
        <source>Fit the temperature</source>
        <translation>Khớp nhiệt độ</translation>
    </message>
    <message>
        <source>Fit to data</source>
        <translation>Thu phóng vừa dữ liệu</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Đang khớp…</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Thuật toán</translation>
    </message>
    <message>
        <source>Follow the probe</source>
        <translation>Đi theo đầu dò</translation>
    </message>
    <message>
        <source>Four models compared</source>
        <translation>So sánh bốn mô hình</translation>
    </message>
    <message>
        <source>From Bayes to the sigmoid</source>
        <translation>Từ Bayes đến hàm sigmoid</translation>
    </message>
    <message>
        <source>From Gaussians to the sigmoid</source>
        <translation>Từ phân phối Gauss đến sigmoid</translation>
    </message>
    <message>
        <source>From scores to probabilities, at the probe</source>
        <translation>Từ điểm số đến xác suất, tại đầu dò</translation>
    </message>
    <message>
        <source>From the points on the line. No weights can sort those out.</source>
        <translation>Từ các điểm trên đường thẳng. Không trọng số nào phân biệt được chúng.</translation>
    </message>
    <message>
        <source>From the step to the sigmoid</source>
        <translation>Từ hàm bậc thang đến hàm sigmoid</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Các hàm</translation>
    </message>
    <message>
        <source>Give both the points X and their labels y, or the path of a file.</source>
        <translation>Hãy cung cấp cả các điểm X lẫn nhãn y, hoặc đường dẫn của một tệp.</translation>
    </message>
    <message>
        <source>Give the model the squares</source>
        <translation>Cho mô hình các bình phương</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>Sang ô hình kế tiếp</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>Hạ gradient</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Hàng tiêu đề</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Chiều cao</translation>
    </message>
    <message>
        <source>Held as at the last step: {weights}</source>
        <translation>Giữ như ở bước cuối: {weights}</translation>
    </message>
    <message>
        <source>Held at their best: {weights}</source>
        <translation>Giữ ở giá trị tối ưu: {weights}</translation>
    </message>
    <message>
        <source>Here 6 points lie exactly on the dividing line, with their classes mixed, so accuracy is only 88.9%. A steeper model costs them nothing, and all the others gain from it. This is quasi-separation: again no finite maximum.</source>
        <translation>Ở đây có 6 điểm thuộc lẫn hai lớp nằm đúng trên đường phân chia, nên độ chính xác chỉ là 88.9%. Mô hình dốc hơn không làm chúng thiệt gì, còn mọi điểm khác đều được lợi. Đây là tách gần hoàn toàn: vẫn không có cực đại hữu hạn.</translation>
    </message>
    <message>
        <source>Here each class is the wider one in some direction. The log-odds curves up one way and down the other, like a saddle, and the boundary is a hyperbola.</source>
        <translation>Ở đây mỗi lớp đều rộng hơn lớp kia theo một hướng nào đó. Log-odds cong lên theo hướng này và cong xuống theo hướng kia như yên ngựa, và biên là một hypebol.</translation>
    </message>
    <message>
        <source>Here the true log-odds is quadratic, but the model is linear. It grows ever surer of Class 1 towards the right, where Class 0 has taken over again. The ECE is 0.135, and more points would not cure it.</source>
        <translation>Ở đây log-odds thật là bậc hai, còn mô hình thì tuyến tính. Càng sang phải nó càng tin chắc là Lớp 1, trong khi ở đó Lớp 0 đã chiếm ưu thế trở lại. ECE là 0.135, và thêm điểm cũng không chữa được.</translation>
    </message>
    <message>
        <source>Hide answer</source>
        <translation>Ẩn đáp án</translation>
    </message>
    <message>
        <source>How does this help a computer?</source>
        <translation>Điều này giúp gì cho máy tính?</translation>
    </message>
    <message>
        <source>How large must the penalty be?</source>
        <translation>Mức phạt phải lớn đến đâu?</translation>
    </message>
    <message>
        <source>How probable are the labels?</source>
        <translation>Các nhãn này có xác suất bao nhiêu?</translation>
    </message>
    <message>
        <source>If the covariances differ, the posterior is still a sigmoid, but of a quadratic: $z = x^T A x + w^T x + b$, with $A = (\Sigma_0^{-1} - \Sigma_1^{-1})/2$. With one feature the log-odds is a parabola, and the boundary is two points.</source>
        <translation>Nếu các ma trận hiệp phương sai khác nhau, xác suất hậu nghiệm vẫn là sigmoid, nhưng của một hàm bậc hai: $z = x^T A x + w^T x + b$, với $A = (\Sigma_0^{-1} - \Sigma_1^{-1})/2$. Với một đặc trưng, log-odds là một parabol và biên gồm hai điểm.</translation>
    </message>
    <message>
        <source>Imbalanced classes</source>
        <translation>Các lớp mất cân bằng</translation>
    </message>
    <message>
        <source>Import options…</source>
        <translation>Tùy chọn nhập…</translation>
    </message>
    <message>
        <source>Import {name}</source>
        <translation>Nhập {name}</translation>
    </message>
    <message>
        <source>In practice we have only points, here 20. LDA estimates the Gaussians and puts them into the formulas; logistic regression estimates the log-odds directly. Their true errors are 13.6% and 14.8%, against 13.2% for the Bayes rule.</source>
        <translation>Trong thực tế ta chỉ có dữ liệu, ở đây là 20 điểm. LDA ước lượng các phân phối Gauss rồi thế vào công thức; hồi quy logistic ước lượng thẳng log-odds. Lỗi thật của chúng là 13.6% và 14.8%, so với 13.2% của quy tắc Bayes.</translation>
    </message>
    <message>
        <source>In “{column}”, the mark in {value} could be a decimal mark or group thousands.</source>
        <translation>Trong “{column}”, dấu trong {value} có thể là dấu thập phân hoặc dấu phân cách hàng nghìn.</translation>
    </message>
    <message>
        <source>In “{column}”, {value} is read with “{mark}” as the decimal mark.</source>
        <translation>Trong “{column}”, {value} được đọc với “{mark}” là dấu thập phân.</translation>
    </message>
    <message>
        <source>In “{column}”, “{one}” is 1 and “{zero}” is 0.</source>
        <translation>Trong “{column}”, “{one}” là 1 và “{zero}” là 0.</translation>
    </message>
    <message>
        <source>Is such a small likelihood a bad fit?</source>
        <translation>Hàm hợp lý nhỏ như vậy có nghĩa là khớp kém không?</translation>
    </message>
    <message>
        <source>Is that still logistic regression?</source>
        <translation>Đó có còn là hồi quy logistic không?</translation>
    </message>
    <message>
        <source>Is “{label}” the column to predict? It could also be: {others}.</source>
        <translation>“{label}” có phải cột cần dự đoán không? Cũng có thể là: {others}.</translation>
    </message>
    <message>
        <source>It assumes more, and here the assumption is true.</source>
        <translation>Nó giả định nhiều hơn, và ở đây giả định ấy đúng.</translation>
    </message>
    <message>
        <source>It is correlated with $x_1$, so it helps to cancel the noise there.</source>
        <translation>Nó tương quan với $x_1$, nên giúp khử bớt nhiễu ở đó.</translation>
    </message>
    <message>
        <source>Its sigmoid</source>
        <translation>Sigmoid của nó</translation>
    </message>
    <message>
        <source>Its tails fall more slowly, so far enough out it wins on both sides.</source>
        <translation>Đuôi của nó giảm chậm hơn, nên ra đủ xa thì nó thắng ở cả hai phía.</translation>
    </message>
    <message>
        <source>Keep this scene in this step</source>
        <translation>Giữ cảnh này cho bước này</translation>
    </message>
    <message>
        <source>Keep writing</source>
        <translation>Viết tiếp</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Phím tắt</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>Mức phạt L2</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Ngôn ngữ</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Chữ lớn hơn</translation>
    </message>
    <message>
        <source>Larger weights would make the stray point cost more, so it holds them down.</source>
        <translation>Trọng số lớn hơn sẽ làm điểm lạc mất mát nhiều hơn, nên nó ghìm trọng số lại.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Tốc độ học</translation>
    </message>
    <message>
        <source>Learning the noise</source>
        <translation>Học cả nhiễu</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Bài học</translation>
    </message>
    <message>
        <source>Let the log-odds be linear, $z = w^T x + b$, and let each label be the toss of a biased coin, $y \sim \mathrm{Bernoulli}(\sigma(z))$. That is logistic regression. Here there is one feature, and the odds are even at $x = 3$.</source>
        <translation>Cho log-odds là hàm tuyến tính, $z = w^T x + b$, và coi mỗi nhãn là một lần tung đồng xu không cân đối, $y \sim \mathrm{Bernoulli}(\sigma(z))$. Đó chính là hồi quy logistic. Ở đây có một đặc trưng, và hai khả năng ngang nhau tại $x = 3$.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>Light up bin</source>
        <translation>Tô khoảng</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>Hàm hợp lý</translation>
    </message>
    <message>
        <source>Likelihood and cross-entropy</source>
        <translation>Hàm hợp lý và entropy chéo</translation>
    </message>
    <message>
        <source>Line {line}</source>
        <translation>Dòng {line}</translation>
    </message>
    <message>
        <source>Line {line} could be a point, or could number the columns.</source>
        <translation>Dòng {line} có thể là một điểm, cũng có thể là số thứ tự của các cột.</translation>
    </message>
    <message>
        <source>Line {line} names {names} columns, but the rows below it have {cells} cells. Either it is no header, or cells such as 0,5 or 2,500 or red fox need quotes.</source>
        <translation>Dòng {line} nêu tên {names} cột, nhưng các hàng bên dưới có {cells} ô. Hoặc đó không phải dòng tiêu đề, hoặc các ô như 0,5 hay 2,500 hay cáo đỏ cần được đặt trong dấu ngoặc kép.</translation>
    </message>
    <message>
        <source>Line {line}: {reason}</source>
        <translation>Dòng {line}: {reason}</translation>
    </message>
    <message>
        <source>Line {line}: {value:g} in “{column}” is too large. The limit is {limit:g}.</source>
        <translation>Dòng {line}: giá trị {value:g} trong “{column}” quá lớn. Giới hạn là {limit:g}.</translation>
    </message>
    <message>
        <source>Linear discriminant analysis</source>
        <translation>Phân tích phân biệt tuyến tính</translation>
    </message>
    <message>
        <source>Log of the ratio to the rest</source>
        <translation>Log tỉ số so với phần còn lại</translation>
    </message>
    <message>
        <source>Log of their ratio: a parabola</source>
        <translation>Log của tỉ số: parabol</translation>
    </message>
    <message>
        <source>Log of their ratio: straight</source>
        <translation>Log của tỉ số: đường thẳng</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Thang log</translation>
    </message>
    <message>
        <source>Log-likelihood</source>
        <translation>Log hàm hợp lý</translation>
    </message>
    <message>
        <source>Log-odds of {label} = {name} against {base}:</source>
        <translation>Log-odds của {label} = {name} so với {base}:</translation>
    </message>
    <message>
        <source>Log-odds z</source>
        <translation>Log-odds z</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logistic</translation>
    </message>
    <message>
        <source>Logistic (limit)</source>
        <translation>Logistic (giới hạn)</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Hồi quy logistic</translation>
    </message>
    <message>
        <source>Loss on unseen points</source>
        <translation>Mất mát trên tập kiểm tra</translation>
    </message>
    <message>
        <source>Loss surface</source>
        <translation>Mặt mất mát</translation>
    </message>
    <message>
        <source>Loss surface, on raw features</source>
        <translation>Mặt mất mát, đặc trưng gốc</translation>
    </message>
    <message>
        <source>Loss surface, on scaled features</source>
        <translation>Mặt mất mát, đã chuẩn hóa</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Con trỏ</translation>
    </message>
    <message>
        <source>Mean loss and error are on the sample.</source>
        <translation>Mất mát trung bình và tỉ lệ lỗi tính trên mẫu.</translation>
    </message>
    <message>
        <source>Mean of class {k}, {letter}</source>
        <translation>Kỳ vọng của lớp {k}, {letter}</translation>
    </message>
    <message>
        <source>Mean μ{k}</source>
        <translation>Kỳ vọng μ{k}</translation>
    </message>
    <message>
        <source>Mini-batch SGD</source>
        <translation>SGD lô nhỏ</translation>
    </message>
    <message>
        <source>Mini-batch SGD estimates the gradient from 8 random points: its steps are cheap, but it jitters. Newton’s method uses the curvature too, and arrives in a handful of steps. The log scale shows how far each is above the minimum.</source>
        <translation>SGD lô nhỏ ước lượng gradient từ 8 điểm ngẫu nhiên: mỗi bước rất rẻ nhưng đường đi rung lắc. Phương pháp Newton dùng thêm độ cong và tới đích chỉ sau vài bước. Thang log cho thấy mỗi cách còn cao hơn cực tiểu bao nhiêu.</translation>
    </message>
    <message>
        <source>Mirror σ(−z)</source>
        <translation>Ảnh đối xứng σ(−z)</translation>
    </message>
    <message>
        <source>Mistakes hold the weights back</source>
        <translation>Lỗi sai ghìm trọng số lại</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>Move a point</source>
        <translation>Di chuyển một điểm</translation>
    </message>
    <message>
        <source>Move the handle; finer with Shift</source>
        <translation>Dịch tay nắm; giữ Shift để tinh chỉnh</translation>
    </message>
    <message>
        <source>Move this step earlier</source>
        <translation>Đưa bước này lên trước</translation>
    </message>
    <message>
        <source>Move this step later</source>
        <translation>Đưa bước này ra sau</translation>
    </message>
    <message>
        <source>Multiply the score by $k$ and the curve steepens; here $k = 4$. As $k \to \infty$, $\sigma(kz)$ tends to $H(z)$. The step is a sigmoid with all the doubt squeezed out.</source>
        <translation>Nhân điểm số với $k$ thì đường cong dốc hơn; ở đây $k = 4$. Khi $k \to \infty$, $\sigma(kz)$ tiến tới $H(z)$. Hàm bậc thang là hàm sigmoid đã bị vắt hết sự lưỡng lự.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Tạo mới</translation>
    </message>
    <message>
        <source>Newton</source>
        <translation>Newton</translation>
    </message>
    <message>
        <source>Next handle or control</source>
        <translation>Tay nắm hoặc điều khiển kế tiếp</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Bước tiếp</translation>
    </message>
    <message>
        <source>No best fit</source>
        <translation>Không có nghiệm tốt nhất</translation>
    </message>
    <message>
        <source>No boundary at all</source>
        <translation>Không có biên nào cả</translation>
    </message>
    <message>
        <source>No column is left to be the label.</source>
        <translation>Không còn cột nào để làm nhãn.</translation>
    </message>
    <message>
        <source>No column of numbers was found to use as a feature.</source>
        <translation>Không tìm thấy cột số nào để làm đặc trưng.</translation>
    </message>
    <message>
        <source>No fit</source>
        <translation>Chưa khớp được</translation>
    </message>
    <message>
        <source>No formula gives the best weights, so we search for them. With one feature a model is a pair $(w, b)$: a curve on the left, a point on the right. The cross-entropy is convex, so there is no false valley to be caught in.</source>
        <translation>Không có công thức cho trọng số tốt nhất, nên ta phải đi tìm. Với một đặc trưng, mô hình là một cặp $(w, b)$: một đường cong ở bên trái, một điểm ở bên phải. Entropy chéo là hàm lồi, nên không có cực tiểu địa phương nào để mắc kẹt.</translation>
    </message>
    <message>
        <source>No minimum: the valley falls for ever.</source>
        <translation>Không có cực tiểu: thung lũng dốc mãi.</translation>
    </message>
    <message>
        <source>No row can be used. Line {line}: {reason}</source>
        <translation>Không dùng được hàng nào. Dòng {line}: {reason}</translation>
    </message>
    <message>
        <source>No, only the way there. Every path heads for the star.</source>
        <translation>Không, chỉ đổi đường đi. Mọi đường đều hướng về ngôi sao.</translation>
    </message>
    <message>
        <source>No. Dividing by a positive number keeps the order of the scores.</source>
        <translation>Không. Chia cho một số dương không làm đổi thứ tự các điểm số.</translation>
    </message>
    <message>
        <source>No. It is 82.9% with the penalty and 82.8% without.</source>
        <translation>Không. Nó là 82.9% khi có phạt và 82.8% khi không phạt.</translation>
    </message>
    <message>
        <source>No. It is flat on both sides, so a small move gives no hint.</source>
        <translation>Không. Nó nằm ngang ở cả hai phía, nên dịch một chút chẳng cho gợi ý gì.</translation>
    </message>
    <message>
        <source>No. It shrinks with every point. Compare the mean loss, here 0.307.</source>
        <translation>Không. Cứ thêm một điểm là nó lại nhỏ đi. Hãy so mất mát trung bình, ở đây là 0.307.</translation>
    </message>
    <message>
        <source>No: 0.67, 0.80, 0.89. The model is linear only in the log-odds.</source>
        <translation>Không: 0.67, 0.80, 0.89. Mô hình chỉ tuyến tính theo log-odds.</translation>
    </message>
    <message>
        <source>Nobody chose the sigmoid</source>
        <translation>Không ai chọn hàm sigmoid cả</translation>
    </message>
    <message>
        <source>None. The curve comes ever closer to 1, but only rounding gets it there.</source>
        <translation>Không có. Đường cong tiến mãi về 1, nhưng chỉ chạm tới do làm tròn.</translation>
    </message>
    <message>
        <source>Not a sigmoid for each class</source>
        <translation>Không phải mỗi lớp một sigmoid</translation>
    </message>
    <message>
        <source>Not at $z = 0$. There the step is 0 (the closed dot), while every sigmoid is $1/2$.</source>
        <translation>Không trùng tại $z = 0$. Ở đó hàm bậc thang bằng 0 (chấm đặc), còn mọi sigmoid đều bằng $1/2$.</translation>
    </message>
    <message>
        <source>Not yet. Every two-class posterior is the sigmoid of its log-odds.</source>
        <translation>Chưa. Với hai lớp, xác suất hậu nghiệm nào cũng là sigmoid của log-odds.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Ghi chú</translation>
    </message>
    <message>
        <source>Nothing. No point pays for more confidence.</source>
        <translation>Không còn gì. Chẳng điểm nào phải trả giá khi mô hình tự tin hơn.</translation>
    </message>
    <message>
        <source>Now a line gets every point right, and larger weights always lower the loss. It falls for ever towards 0 while $\Vert w \Vert$ grows without bound. The likelihood has no finite maximum, so there are no coefficients to report.</source>
        <translation>Giờ có một đường thẳng phân loại đúng mọi điểm, và trọng số càng lớn thì mất mát càng nhỏ. Mất mát giảm mãi về 0 trong khi $\Vert w \Vert$ tăng vô hạn. Hàm hợp lý không đạt cực đại tại điểm hữu hạn nào, nên không có hệ số để báo cáo.</translation>
    </message>
    <message>
        <source>Null deviance</source>
        <translation>Deviance mô hình rỗng</translation>
    </message>
    <message>
        <source>Number of features</source>
        <translation>Số đặc trưng</translation>
    </message>
    <message>
        <source>Number of points</source>
        <translation>Số điểm dữ liệu</translation>
    </message>
    <message>
        <source>Number of steps</source>
        <translation>Số bước</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Odds</translation>
    </message>
    <message>
        <source>Odds and the logit</source>
        <translation>Odds và hàm logit</translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation>Tỉ số odds</translation>
    </message>
    <message>
        <source>Odds remove the ceiling</source>
        <translation>Odds gỡ bỏ chặn trên</translation>
    </message>
    <message>
        <source>One class against the rest</source>
        <translation>Một lớp so với phần còn lại</translation>
    </message>
    <message>
        <source>One class that splits off</source>
        <translation>Một lớp tách riêng ra</translation>
    </message>
    <message>
        <source>One feature</source>
        <translation>Một đặc trưng</translation>
    </message>
    <message>
        <source>One formula covers both classes: $-\log L = \sum_i [\mathrm{softplus}(z_i) - y_i z_i]$, the binary cross-entropy. A point that is confidently right costs almost nothing. A point that is confidently wrong costs about $|z|$, without limit.</source>
        <translation>Một công thức dùng cho cả hai lớp: $-\log L = \sum_i [\mathrm{softplus}(z_i) - y_i z_i]$, gọi là entropy chéo nhị phân. Điểm được đoán đúng một cách tự tin hầu như không gây mất mát. Điểm bị đoán sai một cách tự tin gây mất mát khoảng $|z|$, không có chặn trên.</translation>
    </message>
    <message>
        <source>One more unit of $x_j$ adds $w_j$ to the log-odds, so it multiplies the odds by $e^{w_j}$. Here the weight is 0.693 and the factor is 2. At the probe, $x = 4$, the odds are 2.</source>
        <translation>$x_j$ tăng một đơn vị thì log-odds tăng thêm $w_j$, tức odds được nhân với $e^{w_j}$. Ở đây trọng số là 0.693 và hệ số nhân là 2. Tại đầu dò, $x = 4$, odds bằng 2.</translation>
    </message>
    <message>
        <source>One score serves both classes</source>
        <translation>Một điểm số dùng cho cả hai lớp</translation>
    </message>
    <message>
        <source>One training step back</source>
        <translation>Lùi một bước huấn luyện</translation>
    </message>
    <message>
        <source>One training step on</source>
        <translation>Tiến một bước huấn luyện</translation>
    </message>
    <message>
        <source>Only differences matter</source>
        <translation>Chỉ các hiệu mới quan trọng</translation>
    </message>
    <message>
        <source>Only one column was found. A table needs a feature and a label.</source>
        <translation>Chỉ tìm thấy một cột. Bảng cần có một đặc trưng và một nhãn.</translation>
    </message>
    <message>
        <source>Only with two classes does t move the boundary.</source>
        <translation>t chỉ làm dời biên khi có hai lớp.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>Mở một bài học</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Mở gần đây</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Đang mở…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Mở…</translation>
    </message>
    <message>
        <source>Optimise from here</source>
        <translation>Tối ưu từ đây</translation>
    </message>
    <message>
        <source>Overlapping classes</source>
        <translation>Các lớp chồng lấn</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Tổng quan</translation>
    </message>
    <message>
        <source>Page Down goes to the next step.</source>
        <translation>Nhấn Page Down để sang bước tiếp.</translation>
    </message>
    <message>
        <source>Pan the plane</source>
        <translation>Dịch mặt phẳng</translation>
    </message>
    <message>
        <source>Partly separable: add a penalty</source>
        <translation>Tách một phần: thêm phạt</translation>
    </message>
    <message>
        <source>Partly separable: ‖w‖ can grow for ever and still gain.</source>
        <translation>Tách được một phần: ‖w‖ tăng mãi vẫn có lợi.</translation>
    </message>
    <message>
        <source>Paste cells as points</source>
        <translation>Dán các ô thành điểm</translation>
    </message>
    <message>
        <source>Penalty λ</source>
        <translation>Mức phạt λ</translation>
    </message>
    <message>
        <source>Pick the worst-fitted point</source>
        <translation>Chọn điểm khớp kém nhất</translation>
    </message>
    <message>
        <source>Play or pause training</source>
        <translation>Chạy hoặc tạm dừng huấn luyện</translation>
    </message>
    <message>
        <source>Point {number}</source>
        <translation>Điểm {number}</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Số điểm</translation>
    </message>
    <message>
        <source>Points in a mini-batch</source>
        <translation>Số điểm trong một lô nhỏ</translation>
    </message>
    <message>
        <source>Points on the line</source>
        <translation>Các điểm nằm trên đường thẳng</translation>
    </message>
    <message>
        <source>Points without a file</source>
        <translation>Các điểm không gắn với tệp</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>Lớp dương</translation>
    </message>
    <message>
        <source>Pr(&gt;|z|)</source>
        <translation>Pr(&gt;|z|)</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Trình chiếu</translation>
    </message>
    <message>
        <source>Press P and watch the boundary contort. Then drag the marker back to where the dashed curve is lowest.</source>
        <translation>Nhấn P và xem biên uốn éo. Rồi kéo con trỏ về chỗ đường nét đứt thấp nhất.</translation>
    </message>
    <message>
        <source>Press P and watch the curve settle. Click elsewhere on the surface, and press P again.</source>
        <translation>Nhấn P và xem đường cong ổn định dần. Nhấp chỗ khác trên mặt mất mát rồi nhấn P lần nữa.</translation>
    </message>
    <message>
        <source>Press P to train for just 30 short steps. The ECE ends at 0.231. Press E for the exact fit.</source>
        <translation>Nhấn P để huấn luyện chỉ 30 bước ngắn. ECE dừng ở 0.231. Nhấn E để về nghiệm chính xác.</translation>
    </message>
    <message>
        <source>Press P to train. The product rises as the sum falls. Press E for the best: 0.0173 and 4.05.</source>
        <translation>Nhấn P để huấn luyện. Tích tăng khi tổng giảm. Nhấn E để xem nghiệm tốt nhất: 0.0173 và 4.05.</translation>
    </message>
    <message>
        <source>Press P to watch it bounce. Then click “Use a safe rate”.</source>
        <translation>Nhấn P để xem nó nảy qua lại. Rồi nhấp “Dùng tốc độ an toàn”.</translation>
    </message>
    <message>
        <source>Press P. The line hardly moves, but the band of doubt keeps narrowing.</source>
        <translation>Nhấn P. Đường thẳng hầu như đứng yên, nhưng dải lưỡng lự cứ hẹp dần.</translation>
    </message>
    <message>
        <source>Press P. The loss flattens towards 0.212, yet $\Vert w \Vert$ keeps growing.</source>
        <translation>Nhấn P. Mất mát tiến dần về 0.212, vậy mà $\Vert w \Vert$ vẫn cứ tăng.</translation>
    </message>
    <message>
        <source>Press the full stop key again and again: each step of Newton’s method hardens the curve. E shows the limit.</source>
        <translation>Nhấn phím dấu chấm nhiều lần: mỗi bước Newton làm đường cong dốc thêm. Nhấn E để xem giới hạn.</translation>
    </message>
    <message>
        <source>Press the full stop key for one step at a time, or P to play. The first steps gain the most.</source>
        <translation>Nhấn phím dấu chấm để đi từng bước, hoặc P để chạy. Những bước đầu tiến được nhiều nhất.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Xem trước</translation>
    </message>
    <message>
        <source>Preview of the points</source>
        <translation>Xem trước các điểm</translation>
    </message>
    <message>
        <source>Preview of the table</source>
        <translation>Xem trước bảng</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Bước trước</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>Tiên nghiệm</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Xác suất</translation>
    </message>
    <message>
        <source>Probability, odds and log-odds</source>
        <translation>Xác suất, odds và log-odds</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Đầu dò</translation>
    </message>
    <message>
        <source>Product L = {product}   sum −log L = {total}</source>
        <translation>Tích L = {product}   tổng −log L = {total}</translation>
    </message>
    <message>
        <source>Quadratic discriminant analysis</source>
        <translation>Phân tích phân biệt bậc hai</translation>
    </message>
    <message>
        <source>Quasi-complete separation: some points can be split off with no mistakes.</source>
        <translation>Tách gần hoàn toàn: có thể tách riêng một số điểm mà không mắc lỗi.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Câu hỏi</translation>
    </message>
    <message>
        <source>Question:</source>
        <translation>Câu hỏi:</translation>
    </message>
    <message>
        <source>ROC curve, on unseen points</source>
        <translation>Đường ROC trên tập kiểm tra</translation>
    </message>
    <message>
        <source>ROC on unseen points</source>
        <translation>ROC trên tập kiểm tra</translation>
    </message>
    <message>
        <source>Rate η</source>
        <translation>Tốc độ η</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Cách đọc</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Đang đọc…</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Khôi phục</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>Relabel points</source>
        <translation>Đổi nhãn các điểm</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Biểu đồ độ tin cậy</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>Xóa bước này</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Thay thế</translation>
    </message>
    <message>
        <source>Resample</source>
        <translation>Mẫu mới</translation>
    </message>
    <message>
        <source>Resample 20 times</source>
        <translation>Lấy mẫu lại 20 lần</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Đặt lại</translation>
    </message>
    <message>
        <source>Reset this step</source>
        <translation>Đặt lại bước này</translation>
    </message>
    <message>
        <source>Residual deviance</source>
        <translation>Deviance phần dư</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Vòng đồng tâm</translation>
    </message>
    <message>
        <source>Rows skipped: {count:,}…</source>
        <translation>Bỏ qua {count:,} hàng…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Lưu thành…</translation>
    </message>
    <message>
        <source>Saved {name}</source>
        <translation>Đã lưu {name}</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Đang lưu…</translation>
    </message>
    <message>
        <source>Scale the features</source>
        <translation>Chuẩn hóa đặc trưng</translation>
    </message>
    <message>
        <source>Scaling up $w$ and $b$ together leaves the line in place and makes the model surer. Points on the right side gain, and points on the wrong side pay. While the classes overlap these balance, and $\Vert w \Vert$ levels off.</source>
        <translation>Cùng nhân $w$ và $b$ lên thì đường thẳng đứng yên còn mô hình chắc chắn hơn. Điểm ở đúng phía được lợi, điểm ở sai phía phải trả giá. Khi các lớp còn chồng lấn, hai bên cân bằng nhau và $\Vert w \Vert$ chững lại.</translation>
    </message>
    <message>
        <source>Scores, all shifted by {shift}</source>
        <translation>Điểm số, cùng dịch đi {shift}</translation>
    </message>
    <message>
        <source>Scores; the first class’s is taken as 0</source>
        <translation>Điểm số; lớp đầu tiên lấy bằng 0</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Đang tìm…</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Hạt giống</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Đang chọn</translation>
    </message>
    <message>
        <source>Separable classes</source>
        <translation>Các lớp tách được</translation>
    </message>
    <message>
        <source>Separable data</source>
        <translation>Dữ liệu tách được</translation>
    </message>
    <message>
        <source>Separable: a larger ‖w‖ always lowers the loss.</source>
        <translation>Tách được: ‖w‖ càng lớn, mất mát càng nhỏ.</translation>
    </message>
    <message>
        <source>Separable: add a penalty</source>
        <translation>Tách được: thêm phạt</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Dấu tách cột</translation>
    </message>
    <message>
        <source>Set “Degree” to 2 in the side bar (key C). The true error falls to 16.3%.</source>
        <translation>Đặt “Bậc” bằng 2 ở thanh bên (phím C). Lỗi thật giảm còn 16.3%.</translation>
    </message>
    <message>
        <source>Set “Penalty λ” to 0.01 in the side bar (key C). The weight grows to 5.04.</source>
        <translation>Đặt “Mức phạt λ” bằng 0.01 ở thanh bên (phím C). Trọng số tăng lên 5.04.</translation>
    </message>
    <message>
        <source>Set “Points” to 1000 in the side bar (key C). The ECE falls to 0.0236.</source>
        <translation>Đặt “Số điểm” bằng 1000 ở thanh bên (phím C). ECE giảm còn 0.0236.</translation>
    </message>
    <message>
        <source>Set “Prior” to 0.5 in the side bar (key C). A boundary opens around Class 1.</source>
        <translation>Đặt “Tiên nghiệm” bằng 0.5 ở thanh bên (phím C). Một đường biên mở ra quanh Lớp 1.</translation>
    </message>
    <message>
        <source>Set “Prior” to 0.5 in the side bar (key C). The Bayes line slides to $b = 0$ without turning.</source>
        <translation>Đặt “Tiên nghiệm” bằng 0.5 ở thanh bên (phím C). Đường Bayes trượt về $b = 0$ mà không xoay.</translation>
    </message>
    <message>
        <source>Set “Steepness k” to 100 in the side bar (key C shows or hides the bar).</source>
        <translation>Đặt “Độ dốc k” bằng 100 ở thanh bên (phím C hiện hoặc ẩn thanh này).</translation>
    </message>
    <message>
        <source>Shared Σ</source>
        <translation>Chung Σ</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Trang tính</translation>
    </message>
    <message>
        <source>Shift every score</source>
        <translation>Dịch mọi điểm số</translation>
    </message>
    <message>
        <source>Shift scores</source>
        <translation>Dịch điểm số</translation>
    </message>
    <message>
        <source>Shifting every score changes no probability.</source>
        <translation>Dịch mọi điểm số không làm đổi xác suất.</translation>
    </message>
    <message>
        <source>Show all panels</source>
        <translation>Hiện mọi ô hình</translation>
    </message>
    <message>
        <source>Show answer</source>
        <translation>Hiện đáp án</translation>
    </message>
    <message>
        <source>Show or hide the answer</source>
        <translation>Hiện hoặc ẩn đáp án</translation>
    </message>
    <message>
        <source>Show or hide the controls</source>
        <translation>Hiện hoặc ẩn thanh bên</translation>
    </message>
    <message>
        <source>Size of the figure</source>
        <translation>Kích thước hình</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>Các hàng bị bỏ qua</translation>
    </message>
    <message>
        <source>Slice and boundaries</source>
        <translation>Lát cắt và các biên</translation>
    </message>
    <message>
        <source>Slice through the means</source>
        <translation>Cắt qua các kỳ vọng</translation>
    </message>
    <message>
        <source>Slope σ′ and tangent</source>
        <translation>Đạo hàm σ′ và tiếp tuyến</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Chữ nhỏ hơn</translation>
    </message>
    <message>
        <source>So far the dashed logistic fit has had the extra features $x_1^2$, $x_1 x_2$ and $x_2^2$. Without them it is straight, like LDA, and its true error is 27.5% against 16.2% for Bayes. QDA estimates a covariance for each class, and so finds the curve.</source>
        <translation>Đến giờ, mô hình logistic (nét đứt) vẫn có thêm các đặc trưng $x_1^2$, $x_1 x_2$ và $x_2^2$. Thiếu chúng, biên của nó thẳng như LDA, và lỗi thật là 27.5% so với 16.2% của Bayes. QDA ước lượng ma trận hiệp phương sai cho từng lớp, nên tìm ra đường cong.</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>Softmax regression</source>
        <translation>Hồi quy softmax</translation>
    </message>
    <message>
        <source>Softmax: the sum is {sum}</source>
        <translation>Softmax: tổng bằng {sum}</translation>
    </message>
    <message>
        <source>Softplus, the shape of the loss</source>
        <translation>Softplus, hình dạng của mất mát</translation>
    </message>
    <message>
        <source>Something went wrong inside sigview. Your work is still here, and can be saved.</source>
        <translation>sigview gặp lỗi bên trong. Phần việc của bạn vẫn còn và có thể lưu lại.</translation>
    </message>
    <message>
        <source>Spray points</source>
        <translation>Phun điểm</translation>
    </message>
    <message>
        <source>Spread {symbol}</source>
        <translation>Độ lệch {symbol}</translation>
    </message>
    <message>
        <source>Squeezed between 0 and 1. The scale is lopsided.</source>
        <translation>Bị dồn vào giữa 0 và 1. Thang đo này lệch hẳn một bên.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Xuất phát</translation>
    </message>
    <message>
        <source>Start from zero</source>
        <translation>Xuất phát từ gốc</translation>
    </message>
    <message>
        <source>Std. Error</source>
        <translation>Sai số chuẩn</translation>
    </message>
    <message>
        <source>Steepness k</source>
        <translation>Độ dốc k</translation>
    </message>
    <message>
        <source>Steepness k, for display only</source>
        <translation>Độ dốc k, chỉ để hiển thị</translation>
    </message>
    <message>
        <source>Step / steps</source>
        <translation>Bước / tổng</translation>
    </message>
    <message>
        <source>Step H(z)</source>
        <translation>Hàm bậc thang H(z)</translation>
    </message>
    <message>
        <source>Step {step}</source>
        <translation>Bước {step}</translation>
    </message>
    <message>
        <source>Step {step}: back to the exact fit</source>
        <translation>Bước {step}: về nghiệm chính xác</translation>
    </message>
    <message>
        <source>Stop drawing or presenting</source>
        <translation>Thôi vẽ hoặc trình chiếu</translation>
    </message>
    <message>
        <source>Stopping too early</source>
        <translation>Dừng quá sớm</translation>
    </message>
    <message>
        <source>Subtract the largest score first, and no exponential can overflow.</source>
        <translation>Trừ đi điểm số lớn nhất trước, thì không hàm mũ nào bị tràn số.</translation>
    </message>
    <message>
        <source>Suppose that we know each class’s density and its prior $\pi_k$, and write $a_k = \pi_k\, p(x | C_k)$. Bayes’ theorem gives $P(C_1 | x) = a_1/(a_0 + a_1)$. Divide through by $a_1$, and this is $\sigma(z)$ with $z = \log(a_1/a_0)$.</source>
        <translation>Giả sử ta biết mật độ và xác suất tiên nghiệm $\pi_k$ của mỗi lớp, và đặt $a_k = \pi_k\, p(x | C_k)$. Định lý Bayes cho $P(C_1 | x) = a_1/(a_0 + a_1)$. Chia cả tử và mẫu cho $a_1$, ta được $\sigma(z)$ với $z = \log(a_1/a_0)$.</translation>
    </message>
    <message>
        <source>Tables and documents</source>
        <translation>Bảng và tài liệu</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Nhiệt độ</translation>
    </message>
    <message>
        <source>Terms above degree 2 are in File ▸ Fit summary.</source>
        <translation>Các số hạng trên bậc 2 có ở Tệp ▸ Tóm tắt mô hình.</translation>
    </message>
    <message>
        <source>The Gaussians are fitted to the points.</source>
        <translation>Các phân phối Gauss được khớp từ dữ liệu.</translation>
    </message>
    <message>
        <source>The bin whose points light up</source>
        <translation>Khoảng có các điểm được tô sáng</translation>
    </message>
    <message>
        <source>The bottom bars put each score through a sigmoid of its own. At the probe they sum to 2.484, so they cannot be the probabilities of classes that exclude each other. In softmax the classes compete for one total.</source>
        <translation>Các cột dưới cùng đưa từng điểm số qua một sigmoid riêng. Tại đầu dò, tổng của chúng là 2.484, nên chúng không thể là xác suất của các lớp xung khắc. Trong softmax, các lớp tranh nhau một tổng chung.</translation>
    </message>
    <message>
        <source>The class to draw with</source>
        <translation>Lớp dùng để vẽ</translation>
    </message>
    <message>
        <source>The class to shape or remove</source>
        <translation>Lớp cần chỉnh hoặc xóa</translation>
    </message>
    <message>
        <source>The class whose probability is shown</source>
        <translation>Lớp được hiển thị xác suất</translation>
    </message>
    <message>
        <source>The clipboard holds no cells. Copy some in a spreadsheet first.</source>
        <translation>Bảng tạm không có ô nào. Hãy chép vài ô từ bảng tính trước.</translation>
    </message>
    <message>
        <source>The column “{column}” has no values.</source>
        <translation>Cột “{column}” không có giá trị nào.</translation>
    </message>
    <message>
        <source>The column “{column}” is chosen twice.</source>
        <translation>Cột “{column}” được chọn hai lần.</translation>
    </message>
    <message>
        <source>The constant is $b = (\mu_0^T \Sigma_0^{-1} \mu_0 - \mu_1^T \Sigma_1^{-1} \mu_1 + \log(|\Sigma_0|/|\Sigma_1|))/2 + \log(\pi_1/\pi_0)$. With a prior of 0.1, Class 1 is outnumbered even at its own centre. The log-odds is negative everywhere, so Class 0 always wins.</source>
        <translation>Hằng số là $b = (\mu_0^T \Sigma_0^{-1} \mu_0 - \mu_1^T \Sigma_1^{-1} \mu_1 + \log(|\Sigma_0|/|\Sigma_1|))/2 + \log(\pi_1/\pi_0)$. Với xác suất tiên nghiệm 0.1, Lớp 1 bị áp đảo ngay tại tâm của chính nó. Log-odds âm ở mọi nơi, nên Lớp 0 luôn thắng.</translation>
    </message>
    <message>
        <source>The covariance of class “{name}” is singular: “{feature}” has no spread of its own.</source>
        <translation>Ma trận hiệp phương sai của lớp “{name}” bị suy biến: “{feature}” không có độ phân tán riêng.</translation>
    </message>
    <message>
        <source>The degree must be a whole number from 1 to {limit}.</source>
        <translation>Bậc phải là số nguyên từ 1 đến {limit}.</translation>
    </message>
    <message>
        <source>The document is larger than the limit of 1 GB.</source>
        <translation>Tài liệu vượt quá giới hạn 1 GB.</translation>
    </message>
    <message>
        <source>The encoding is guessed to be {name}: check that the text below reads right.</source>
        <translation>Bảng mã được đoán là {name}: hãy kiểm tra xem chữ bên dưới có đúng không.</translation>
    </message>
    <message>
        <source>The file cannot be read in the encoding “{encoding}”.</source>
        <translation>Không đọc được tệp bằng bảng mã “{encoding}”.</translation>
    </message>
    <message>
        <source>The gradient describes only the ground underfoot. At $\eta = 16$ each step leaps across the valley, and the loss never settles. Since the sigmoid’s slope is at most $1/4$, the bowl’s curvature is bounded, and a safe rate can be worked out.</source>
        <translation>Gradient chỉ mô tả mặt đất ngay dưới chân. Với $\eta = 16$, mỗi bước đều nhảy vọt qua thung lũng và mất mát không bao giờ ổn định. Vì độ dốc của sigmoid không quá $1/4$, độ cong của cái bát bị chặn, nên ta tính được một tốc độ học an toàn.</translation>
    </message>
    <message>
        <source>The intercept is $b = (\mu_0^T \Sigma^{-1} \mu_0 - \mu_1^T \Sigma^{-1} \mu_1)/2 + \log(\pi_1/\pi_0)$. The priors appear here and nowhere in $w$. Class 1 has a prior of 0.1, which makes $b = {-2.20}$ and pushes the boundary towards the rare class.</source>
        <translation>Hệ số chặn là $b = (\mu_0^T \Sigma^{-1} \mu_0 - \mu_1^T \Sigma^{-1} \mu_1)/2 + \log(\pi_1/\pi_0)$. Xác suất tiên nghiệm chỉ có mặt ở đây, không có trong $w$. Lớp 1 có xác suất tiên nghiệm 0.1, nên $b = {-2.20}$ và biên bị đẩy về phía lớp hiếm.</translation>
    </message>
    <message>
        <source>The label in row {row} (counting from 0) is missing.</source>
        <translation>Thiếu nhãn ở hàng {row} (đếm từ 0).</translation>
    </message>
    <message>
        <source>The labels take {count:,} different values. The limit is {limit} classes.</source>
        <translation>Nhãn có {count:,} giá trị khác nhau. Giới hạn là {limit} lớp.</translation>
    </message>
    <message>
        <source>The log-odds $z = \log(p/(1 - p))$ can be any real number, and it treats yes and no alike. A probability of 0.2 is odds of 0.25 and log-odds of −1.386. At last we have a scale that a linear score can fill.</source>
        <translation>Log-odds $z = \log(p/(1 - p))$ có thể là số thực bất kỳ, và đối xử với “có” và “không” như nhau. Xác suất 0.2 ứng với odds 0.25 và log-odds −1.386. Cuối cùng ta đã có một thang đo vừa với điểm số tuyến tính.</translation>
    </message>
    <message>
        <source>The logarithm of a Gaussian density is quadratic in $x$. If both classes share one covariance $\Sigma$, their quadratic terms are equal and cancel. What remains is $P(C_1 | x) = \sigma(w^T x + b)$: exactly logistic regression.</source>
        <translation>Logarit của mật độ Gauss là hàm bậc hai theo $x$. Nếu hai lớp có chung ma trận hiệp phương sai $\Sigma$, các số hạng bậc hai bằng nhau và triệt tiêu. Còn lại là $P(C_1 | x) = \sigma(w^T x + b)$: đúng là hồi quy logistic.</translation>
    </message>
    <message>
        <source>The logarithm removes the floor</source>
        <translation>Logarit gỡ bỏ chặn dưới</translation>
    </message>
    <message>
        <source>The logarithm turns the product into a sum, $-\log L$, to which each point adds a loss of its own: its height on the right. The logarithm keeps order and the minus reverses it, so the largest likelihood is the smallest loss.</source>
        <translation>Logarit biến tích thành tổng, $-\log L$, trong đó mỗi điểm góp một phần mất mát: chính là độ cao của nó ở hình bên phải. Logarit giữ nguyên thứ tự còn dấu trừ đảo lại, nên hợp lý cực đại cũng là mất mát cực tiểu.</translation>
    </message>
    <message>
        <source>The means have the same $x_2$. Why does it get a weight?</source>
        <translation>Hai kỳ vọng có cùng $x_2$. Sao đặc trưng này vẫn có trọng số?</translation>
    </message>
    <message>
        <source>The most likely line</source>
        <translation>Đường thẳng hợp lý nhất</translation>
    </message>
    <message>
        <source>The optimiser to follow</source>
        <translation>Thuật toán tối ưu cần theo dõi</translation>
    </message>
    <message>
        <source>The penalty λ must be a number from 0 to 1e100.</source>
        <translation>Mức phạt λ phải là số từ 0 đến 1e100.</translation>
    </message>
    <message>
        <source>The plane</source>
        <translation>Mặt phẳng</translation>
    </message>
    <message>
        <source>The prior moves only the intercept</source>
        <translation>Tiên nghiệm chỉ làm đổi hệ số chặn</translation>
    </message>
    <message>
        <source>The probe is at {point}</source>
        <translation>Đầu dò ở {point}</translation>
    </message>
    <message>
        <source>The probe’s feature {number}</source>
        <translation>Đặc trưng {number} của đầu dò</translation>
    </message>
    <message>
        <source>The rate is too high: each step overshoots.</source>
        <translation>Tốc độ học quá cao: bước nào cũng quá đà.</translation>
    </message>
    <message>
        <source>The row does not have {count} cells.</source>
        <translation>Hàng này không có đúng {count} ô.</translation>
    </message>
    <message>
        <source>The row is a total or an average.</source>
        <translation>Hàng này là tổng hoặc trung bình.</translation>
    </message>
    <message>
        <source>The row starts with #, as a comment does.</source>
        <translation>Hàng này bắt đầu bằng #, giống một dòng chú thích.</translation>
    </message>
    <message>
        <source>The same Gaussians, but only 14 points to learn from. They happen to look tidier than the truth, so the model is overconfident: its extreme predictions fail too often, and the ECE is 0.118.</source>
        <translation>Vẫn các phân phối Gauss ấy, nhưng chỉ có 14 điểm để học. Chúng tình cờ trông gọn gàng hơn thực tế, nên mô hình quá tự tin: các dự đoán cực đoan sai quá thường xuyên, và ECE là 0.118.</translation>
    </message>
    <message>
        <source>The shared covariance is singular: within the classes, “{feature}” has no spread of its own.</source>
        <translation>Ma trận hiệp phương sai chung bị suy biến: trong từng lớp, “{feature}” không có độ phân tán riêng.</translation>
    </message>
    <message>
        <source>The sigmoid</source>
        <translation>Hàm sigmoid</translation>
    </message>
    <message>
        <source>The sigmoid $\sigma(z) = 1/(1 + e^{-z})$ turns a score into a probability. It rises smoothly and maps the whole real line onto the open interval $(0, 1)$. On the boundary it is undecided: $\sigma(0) = 1/2$.</source>
        <translation>Hàm sigmoid $\sigma(z) = 1/(1 + e^{-z})$ biến điểm số thành xác suất. Nó tăng một cách trơn tru và ánh xạ cả trục số thực lên khoảng mở $(0, 1)$. Ngay trên biên, nó không nghiêng về bên nào: $\sigma(0) = 1/2$.</translation>
    </message>
    <message>
        <source>The sigmoid and the step</source>
        <translation>Hàm sigmoid và hàm bậc thang</translation>
    </message>
    <message>
        <source>The sigmoid is the way back</source>
        <translation>Hàm sigmoid là đường quay về</translation>
    </message>
    <message>
        <source>The sigmoid’s, swapped: it takes $(0, 1)$ onto the whole real line.</source>
        <translation>Là của hàm sigmoid, đổi chỗ cho nhau: nó ánh xạ $(0, 1)$ lên cả trục số thực.</translation>
    </message>
    <message>
        <source>The spreads along $x_1$ are equal, so that square cancels and only $x_2^2$ survives. The boundary is a parabola, balanced on the edge between the other two kinds.</source>
        <translation>Độ phân tán theo $x_1$ bằng nhau, nên bình phương đó triệt tiêu và chỉ còn $x_2^2$. Biên là một parabol, nằm ngay ranh giới giữa hai loại kia.</translation>
    </message>
    <message>
        <source>The squares cancel</source>
        <translation>Các bình phương triệt tiêu</translation>
    </message>
    <message>
        <source>The squares no longer cancel</source>
        <translation>Các bình phương không còn triệt tiêu</translation>
    </message>
    <message>
        <source>The step comes back</source>
        <translation>Hàm bậc thang trở lại</translation>
    </message>
    <message>
        <source>The step is the limit</source>
        <translation>Hàm bậc thang là giới hạn</translation>
    </message>
    <message>
        <source>The table has a header but no rows.</source>
        <translation>Bảng có hàng tiêu đề nhưng không có dữ liệu.</translation>
    </message>
    <message>
        <source>The table has more than the limit of {limit:,} columns.</source>
        <translation>Bảng vượt quá giới hạn {limit:,} cột.</translation>
    </message>
    <message>
        <source>The table has more than the limit of {limit:,} rows.</source>
        <translation>Bảng vượt quá giới hạn {limit:,} hàng.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>Bảng trống.</translation>
    </message>
    <message>
        <source>The table is larger than the limit of 1 GB.</source>
        <translation>Bảng vượt quá giới hạn 1 GB.</translation>
    </message>
    <message>
        <source>The training step to show</source>
        <translation>Bước huấn luyện cần hiển thị</translation>
    </message>
    <message>
        <source>The translations are model-written.</source>
        <translation>Các bản dịch do mô hình AI viết.</translation>
    </message>
    <message>
        <source>The two factors have a fixed sum, so their product is greatest when they are equal.</source>
        <translation>Hai thừa số có tổng không đổi, nên tích lớn nhất khi chúng bằng nhau.</translation>
    </message>
    <message>
        <source>The view “{view}” has no panel “{name}”.</source>
        <translation>Khung nhìn “{view}” không có ô hình “{name}”.</translation>
    </message>
    <message>
        <source>The weight across</source>
        <translation>Trọng số trên trục ngang</translation>
    </message>
    <message>
        <source>The weight upwards</source>
        <translation>Trọng số trên trục đứng</translation>
    </message>
    <message>
        <source>The weights are $w = \Sigma^{-1}(\mu_1 - \mu_0)$: the step from one mean to the other, discounted in the directions where the points scatter widely. Here they are 2.43 and −1.65.</source>
        <translation>Trọng số là $w = \Sigma^{-1}(\mu_1 - \mu_0)$: vectơ từ kỳ vọng này đến kỳ vọng kia, bị giảm bớt theo những hướng mà các điểm phân tán rộng. Ở đây chúng bằng 2.43 và −1.65.</translation>
    </message>
    <message>
        <source>The window models one or two features, not {count}. `fit` takes more.</source>
        <translation>Cửa sổ chỉ dùng một hoặc hai đặc trưng, không phải {count}. `fit` nhận được nhiều hơn.</translation>
    </message>
    <message>
        <source>The wrong form</source>
        <translation>Sai dạng mô hình</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Giao diện</translation>
    </message>
    <message>
        <source>There are no labelled points.</source>
        <translation>Không có điểm nào có nhãn.</translation>
    </message>
    <message>
        <source>There are too few points to leave any out.</source>
        <translation>Có quá ít điểm nên không thể để riêng điểm nào.</translation>
    </message>
    <message>
        <source>There is no class “{name}”. The classes are: {classes}.</source>
        <translation>Không có lớp “{name}”. Các lớp là: {classes}.</translation>
    </message>
    <message>
        <source>There is no column “{name}”. The columns are: {columns}.</source>
        <translation>Không có cột “{name}”. Các cột là: {columns}.</translation>
    </message>
    <message>
        <source>There is no lesson “{name}”. The lessons are: {lessons}.</source>
        <translation>Không có bài học “{name}”. Các bài học là: {lessons}.</translation>
    </message>
    <message>
        <source>There is no model “{name}”. Use logistic, lda or qda.</source>
        <translation>Không có mô hình “{name}”. Hãy dùng logistic, lda hoặc qda.</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are: {sheets}.</source>
        <translation>Không có trang tính “{name}”. Các trang tính là: {sheets}.</translation>
    </message>
    <message>
        <source>There is no view “{name}”. The views are: {views}.</source>
        <translation>Không có khung nhìn “{name}”. Các khung nhìn là: {views}.</translation>
    </message>
    <message>
        <source>There is not enough memory for a figure of that size.</source>
        <translation>Không đủ bộ nhớ cho hình có kích thước này.</translation>
    </message>
    <message>
        <source>These features are too large to train on as they are. Scale them.</source>
        <translation>Các đặc trưng này quá lớn để huấn luyện trực tiếp. Hãy chuẩn hóa chúng.</translation>
    </message>
    <message>
        <source>These points lie far from the origin, so a change in $w$ can be nearly undone by one in $b$. The bowl becomes a ravine, and descent crawls along it: after 100 steps the loss is 0.5110, against a minimum of 0.4805.</source>
        <translation>Các điểm này nằm xa gốc tọa độ, nên thay đổi ở $w$ gần như bù được bằng thay đổi ở $b$. Cái bát biến thành khe núi, và thuật toán bò chậm dọc theo đó: sau 100 bước mất mát là 0.5110, trong khi cực tiểu là 0.4805.</translation>
    </message>
    <message>
        <source>They keep the factor for the true class, and turn the other into 1.</source>
        <translation>Chúng giữ lại thừa số của lớp đúng và biến thừa số kia thành 1.</translation>
    </message>
    <message>
        <source>This changes the results. Click to reset it.</source>
        <translation>Thiết lập này làm đổi kết quả. Nhấp để đặt lại.</translation>
    </message>
    <message>
        <source>This document is in format {found}, from a newer sigview. This one reads format {known}: upgrade it to open the document.</source>
        <translation>Tài liệu này có định dạng {found}, của một bản sigview mới hơn. Bản này đọc định dạng {known}: hãy nâng cấp để mở tài liệu.</translation>
    </message>
    <message>
        <source>This is a binary file, not a table. Save it as CSV or .xlsx.</source>
        <translation>Đây là tệp nhị phân, không phải bảng. Hãy lưu thành CSV hoặc .xlsx.</translation>
    </message>
    <message>
        <source>This is not a sigview document, or it is damaged: {reason}</source>
        <translation>Đây không phải tài liệu sigview, hoặc tài liệu đã hỏng: {reason}</translation>
    </message>
    <message>
        <source>This is not a workbook that can be read. It may be damaged or locked.</source>
        <translation>Không đọc được sổ tính này. Có thể tệp đã hỏng hoặc bị khóa.</translation>
    </message>
    <message>
        <source>This is the exact fit again. Training starts from zero weights and finds the direction of the boundary long before it finds the right steepness. Stopping early therefore acts like a penalty.</source>
        <translation>Đây lại là nghiệm chính xác. Huấn luyện xuất phát từ trọng số bằng không, và tìm ra hướng của biên sớm hơn nhiều so với độ dốc đúng. Vì vậy dừng sớm có tác dụng như một mức phạt.</translation>
    </message>
    <message>
        <source>This is the last step.</source>
        <translation>Đây là bước cuối.</translation>
    </message>
    <message>
        <source>This model would have {count:,} coefficients. The limit is {limit:,}: use fewer features or a lower degree.</source>
        <translation>Mô hình này sẽ có {count:,} hệ số. Giới hạn là {limit:,}: hãy bớt đặc trưng hoặc giảm bậc.</translation>
    </message>
    <message>
        <source>This needs unseen points of both kinds, and a class’s only point cannot be left out.</source>
        <translation>Cần điểm kiểm tra thuộc cả hai loại, mà không thể để riêng điểm duy nhất của một lớp.</translation>
    </message>
    <message>
        <source>This point: {loss}, or {share} of the sum</source>
        <translation>Điểm này: {loss}, tức {share} của tổng</translation>
    </message>
    <message>
        <source>Three classes</source>
        <translation>Ba lớp</translation>
    </message>
    <message>
        <source>Three ways down</source>
        <translation>Ba cách đi xuống</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Ngưỡng</translation>
    </message>
    <message>
        <source>Tick “Scale the features” in the side bar (key C). The bowl rounds out, a higher rate becomes safe, and descent arrives.</source>
        <translation>Đánh dấu “Chuẩn hóa đặc trưng” ở thanh bên (phím C). Cái bát tròn lại, tốc độ học lớn hơn trở nên an toàn, và thuật toán tới đích.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tiêu đề</translation>
    </message>
    <message>
        <source>To try</source>
        <translation>Hãy thử</translation>
    </message>
    <message>
        <source>Too few points</source>
        <translation>Quá ít điểm</translation>
    </message>
    <message>
        <source>Too long a stride</source>
        <translation>Sải bước quá dài</translation>
    </message>
    <message>
        <source>Too strong a penalty</source>
        <translation>Phạt quá nặng</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Huấn luyện</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Mất mát huấn luyện</translation>
    </message>
    <message>
        <source>Try:</source>
        <translation>Hãy thử:</translation>
    </message>
    <message>
        <source>Two classes give the sigmoid back</source>
        <translation>Hai lớp thì lại ra hàm sigmoid</translation>
    </message>
    <message>
        <source>Two ways to estimate it</source>
        <translation>Hai cách ước lượng</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Unequal covariances</source>
        <translation>Ma trận hiệp phương sai khác nhau</translation>
    </message>
    <message>
        <source>Unknown: only generated points come with their true distribution.</source>
        <translation>Không rõ: chỉ dữ liệu mô phỏng mới có sẵn phân phối thật.</translation>
    </message>
    <message>
        <source>Unlike the step, the sigmoid has a slope everywhere, and a simple one: $\sigma&apos; = \sigma (1 - \sigma)$. It is greatest on the boundary, where it is $1/4$, and it fades as the model grows sure.</source>
        <translation>Khác với hàm bậc thang, hàm sigmoid có đạo hàm ở mọi nơi, lại rất gọn: $\sigma&apos; = \sigma (1 - \sigma)$. Đạo hàm lớn nhất ở trên biên, bằng $1/4$, và nhỏ dần khi mô hình càng chắc chắn.</translation>
    </message>
    <message>
        <source>Untitled step</source>
        <translation>Bước chưa đặt tên</translation>
    </message>
    <message>
        <source>Use a safe rate</source>
        <translation>Dùng tốc độ an toàn</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Cỡ chữ mặc định</translation>
    </message>
    <message>
        <source>What a weight means</source>
        <translation>Ý nghĩa của trọng số</translation>
    </message>
    <message>
        <source>What are the logit’s domain and range?</source>
        <translation>Tập xác định và tập giá trị của hàm logit là gì?</translation>
    </message>
    <message>
        <source>What do the exponents do?</source>
        <translation>Các số mũ có tác dụng gì?</translation>
    </message>
    <message>
        <source>What holds the weights back then?</source>
        <translation>Khi đó còn gì ghìm trọng số lại?</translation>
    </message>
    <message>
        <source>What lies between ellipse and hyperbola?</source>
        <translation>Giữa elip và hypebol là gì?</translation>
    </message>
    <message>
        <source>When are separate sigmoids right?</source>
        <translation>Khi nào dùng các sigmoid riêng mới đúng?</translation>
    </message>
    <message>
        <source>When labels can hold together, like the tags of a photograph.</source>
        <translation>Khi nhiều nhãn có thể cùng đúng, như các thẻ của một bức ảnh.</translation>
    </message>
    <message>
        <source>Where does that floor come from?</source>
        <translation>Mức sàn đó từ đâu ra?</translation>
    </message>
    <message>
        <source>Where on the odds scale are all the events that are less likely than not?</source>
        <translation>Các biến cố có khả năng xảy ra dưới một nửa nằm ở đâu trên thang odds?</translation>
    </message>
    <message>
        <source>Where the weights come from</source>
        <translation>Trọng số từ đâu ra</translation>
    </message>
    <message>
        <source>Where training starts</source>
        <translation>Nơi bắt đầu huấn luyện</translation>
    </message>
    <message>
        <source>Which score gives certainty?</source>
        <translation>Điểm số nào cho sự chắc chắn tuyệt đối?</translation>
    </message>
    <message>
        <source>Why can the slope be no greater?</source>
        <translation>Vì sao độ dốc không thể lớn hơn?</translation>
    </message>
    <message>
        <source>Why does Class 0 win on the far right?</source>
        <translation>Vì sao Lớp 0 thắng ở tận bên phải?</translation>
    </message>
    <message>
        <source>Why does LDA tend to do better here?</source>
        <translation>Vì sao ở đây LDA thường tốt hơn?</translation>
    </message>
    <message>
        <source>Why does the loss start at 0.693?</source>
        <translation>Vì sao mất mát bắt đầu từ 0.693?</translation>
    </message>
    <message>
        <source>Why is the fit so unsure near the line?</source>
        <translation>Vì sao mô hình lại lưỡng lự đến thế ở gần đường thẳng?</translation>
    </message>
    <message>
        <source>Why not always use Newton?</source>
        <translation>Sao không luôn dùng Newton?</translation>
    </message>
    <message>
        <source>Why test on fresh points?</source>
        <translation>Vì sao phải kiểm tra trên điểm mới?</translation>
    </message>
    <message>
        <source>Why the sigmoid is the natural function for classification.</source>
        <translation>Vì sao hàm sigmoid là lựa chọn tự nhiên cho bài toán phân loại.</translation>
    </message>
    <message>
        <source>Why we work with logarithms</source>
        <translation>Vì sao ta dùng logarit</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Chiều rộng</translation>
    </message>
    <message>
        <source>Wine (real data)</source>
        <translation>Rượu vang (dữ liệu thật)</translation>
    </message>
    <message>
        <source>Wine: S. Aeberhard and M. Forina, UCI Machine Learning Repository, CC BY 4.0.</source>
        <translation>Wine: S. Aeberhard và M. Forina, UCI Machine Learning Repository, CC BY 4.0.</translation>
    </message>
    <message>
        <source>With 20000 points the lines coincide. Both models have the right form, so both approach the Bayes rule as the sample grows, and both now have its error of 13.2%. What is left is the overlap, which no classifier can remove.</source>
        <translation>Với 20000 điểm, các đường trùng nhau. Cả hai mô hình đều có dạng đúng, nên đều tiến tới quy tắc Bayes khi cỡ mẫu tăng, và giờ đều có cùng mức lỗi 13.2% của nó. Phần còn lại là do chồng lấn, không bộ phân loại nào loại bỏ được.</translation>
    </message>
    <message>
        <source>With more classes, each gets a score $z_k$. Softmax makes the scores positive and divides by their total: $P_k = e^{z_k} / \sum_j e^{z_j}$. The results sum to 1, and the highest score is the most probable class.</source>
        <translation>Khi có nhiều lớp, mỗi lớp có một điểm số $z_k$. Softmax biến các điểm số thành số dương rồi chia cho tổng của chúng: $P_k = e^{z_k} / \sum_j e^{z_j}$. Các kết quả có tổng bằng 1, và lớp có điểm số cao nhất có xác suất lớn nhất.</translation>
    </message>
    <message>
        <source>With one feature we see the probability against the distance from the boundary. A growing weight steepens the sigmoid, and in the limit it hardens into the Heaviside step. The model claims certainty even in the gap, where it has seen nothing.</source>
        <translation>Với một đặc trưng, ta thấy xác suất theo khoảng cách tới biên. Trọng số tăng làm sigmoid dốc lên, và ở giới hạn nó thành hàm bậc thang Heaviside. Mô hình tỏ ra chắc chắn ngay cả trong khoảng trống, nơi nó chưa thấy điểm nào.</translation>
    </message>
    <message>
        <source>With several classes, it is enough that one splits off. Class 0 and Class 1 overlap, and accuracy is 93.3%, but the weights of Class 2 can grow for ever. Imperfect accuracy is no proof that a fit exists.</source>
        <translation>Khi có nhiều lớp, chỉ cần một lớp tách riêng là đủ. Lớp 0 và Lớp 1 chồng lấn, độ chính xác là 93.3%, nhưng trọng số của Lớp 2 có thể tăng mãi. Độ chính xác chưa tuyệt đối không chứng tỏ rằng nghiệm tồn tại.</translation>
    </message>
    <message>
        <source>With some points left out, the rest cannot be fitted. {reason}</source>
        <translation>Khi để riêng một số điểm thì không khớp được phần còn lại. {reason}</translation>
    </message>
    <message>
        <source>With two classes, divide the top and bottom of softmax by $e^{z_1}$. What remains is $P_1 = \sigma(z_1 - z_0)$: the sigmoid is softmax for two. At the probe the scores differ by 1.04, and both formulas give 0.739.</source>
        <translation>Với hai lớp, chia cả tử và mẫu của softmax cho $e^{z_1}$. Còn lại là $P_1 = \sigma(z_1 - z_0)$: hàm sigmoid là softmax cho hai lớp. Tại đầu dò, hai điểm số chênh nhau 1.04, và cả hai công thức đều cho 0.739.</translation>
    </message>
    <message>
        <source>Would accuracy have warned us?</source>
        <translation>Độ chính xác có cảnh báo được điều này không?</translation>
    </message>
    <message>
        <source>Write formulas in LaTeX, between dollar signs: $\sigma(z)$.</source>
        <translation>Viết công thức bằng LaTeX, giữa hai dấu đô la: $\sigma(z)$.</translation>
    </message>
    <message>
        <source>X has shape {shape}. It may have up to {rows:,} rows and 1 to {features} columns.</source>
        <translation>X có kích thước {shape}. X chỉ được có tối đa {rows:,} hàng và từ 1 đến {features} cột.</translation>
    </message>
    <message>
        <source>X has {count} columns, but the model has {expected}.</source>
        <translation>X có {count} cột, nhưng mô hình có {expected}.</translation>
    </message>
    <message>
        <source>X has {rows:,} rows, so y must be a list of as many labels, not of shape {shape}.</source>
        <translation>X có {rows:,} hàng, nên y phải là danh sách có bấy nhiêu nhãn, không thể có kích thước {shape}.</translation>
    </message>
    <message>
        <source>X must be a table of numbers: {reason}</source>
        <translation>X phải là một bảng số: {reason}</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>Yes. The log-odds is still linear in the weights.</source>
        <translation>Có. Log-odds vẫn tuyến tính theo các trọng số.</translation>
    </message>
    <message>
        <source>Your changes to the points do not carry over to other columns. Go on?</source>
        <translation>Những chỉnh sửa trên các điểm sẽ mất khi chuyển sang cột khác. Tiếp tục chứ?</translation>
    </message>
    <message>
        <source>Your points or notes are not saved. Save them first?</source>
        <translation>Các điểm hoặc ghi chú của bạn chưa được lưu. Lưu lại trước chứ?</translation>
    </message>
    <message>
        <source>Zero weights give every point a probability of $1/2$, which costs $\log 2$.</source>
        <translation>Trọng số bằng không cho mọi điểm xác suất $1/2$, ứng với mất mát $\log 2$.</translation>
    </message>
    <message>
        <source>Zoom the plane</source>
        <translation>Thu phóng mặt phẳng</translation>
    </message>
    <message>
        <source>above the minimum</source>
        <translation>chênh với cực tiểu</translation>
    </message>
    <message>
        <source>and {count:,} more</source>
        <translation>và {count:,} hàng nữa</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>tự động</translation>
    </message>
    <message>
        <source>automatic: {value}</source>
        <translation>tự động: {value}</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>chỉnh tay</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>dấu phẩy</translation>
    </message>
    <message>
        <source>comma (0,5)</source>
        <translation>phẩy (0,5)</translation>
    </message>
    <message>
        <source>degree {degree}</source>
        <translation>bậc {degree}</translation>
    </message>
    <message>
        <source>ellipse</source>
        <translation>elip</translation>
    </message>
    <message>
        <source>error</source>
        <translation>tỉ lệ lỗi</translation>
    </message>
    <message>
        <source>false positive rate</source>
        <translation>tỉ lệ dương tính giả</translation>
    </message>
    <message>
        <source>hyperbola</source>
        <translation>hypebol</translation>
    </message>
    <message>
        <source>input</source>
        <translation>đầu vào</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>giới hạn</translation>
    </message>
    <message>
        <source>line</source>
        <translation>đường thẳng</translation>
    </message>
    <message>
        <source>log-odds</source>
        <translation>log-odds</translation>
    </message>
    <message>
        <source>log-odds z</source>
        <translation>log-odds z</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>mất mát</translation>
    </message>
    <message>
        <source>loss (nats)</source>
        <translation>mất mát (nat)</translation>
    </message>
    <message>
        <source>loss J + penalty</source>
        <translation>mất mát J + phạt</translation>
    </message>
    <message>
        <source>mean log loss {loss}   Brier {brier}</source>
        <translation>mất mát log TB {loss}   Brier {brier}</translation>
    </message>
    <message>
        <source>mean loss J</source>
        <translation>mất mát TB J</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>cực tiểu</translation>
    </message>
    <message>
        <source>names the columns</source>
        <translation>có tên cột</translation>
    </message>
    <message>
        <source>no finite coefficients exist</source>
        <translation>không tồn tại hệ số hữu hạn</translation>
    </message>
    <message>
        <source>none</source>
        <translation>không có</translation>
    </message>
    <message>
        <source>observed share</source>
        <translation>tỉ lệ quan sát</translation>
    </message>
    <message>
        <source>odds</source>
        <translation>odds</translation>
    </message>
    <message>
        <source>odds ratio</source>
        <translation>tỉ số odds</translation>
    </message>
    <message>
        <source>one</source>
        <translation>một</translation>
    </message>
    <message>
        <source>one point</source>
        <translation>một điểm</translation>
    </message>
    <message>
        <source>only for a linear model</source>
        <translation>chỉ có với mô hình tuyến tính</translation>
    </message>
    <message>
        <source>only for the exact fit, without a penalty</source>
        <translation>chỉ có với nghiệm chính xác, không phạt</translation>
    </message>
    <message>
        <source>output</source>
        <translation>đầu ra</translation>
    </message>
    <message>
        <source>p = {p}   ↔   odds = {odds}   ↔   z = {z}</source>
        <translation>p = {p}   ↔   odds = {odds}   ↔   z = {z}</translation>
    </message>
    <message>
        <source>parabola</source>
        <translation>parabol</translation>
    </message>
    <message>
        <source>pasted cells</source>
        <translation>các ô đã dán</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>điểm ảnh</translation>
    </message>
    <message>
        <source>point (0.5)</source>
        <translation>chấm (0.5)</translation>
    </message>
    <message>
        <source>predicted {chance}</source>
        <translation>{chance} dự đoán</translation>
    </message>
    <message>
        <source>predicted:</source>
        <translation>dự đoán:</translation>
    </message>
    <message>
        <source>prior × density</source>
        <translation>π × mật độ</translation>
    </message>
    <message>
        <source>probability</source>
        <translation>xác suất</translation>
    </message>
    <message>
        <source>score</source>
        <translation>điểm số</translation>
    </message>
    <message>
        <source>score z</source>
        <translation>điểm số z</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>chấm phẩy</translation>
    </message>
    <message>
        <source>separable classes have no finite coefficients</source>
        <translation>các lớp tách được: không có hệ số hữu hạn</translation>
    </message>
    <message>
        <source>sigview document</source>
        <translation>Tài liệu sigview</translation>
    </message>
    <message>
        <source>sigview was stopped with unsaved work in it. Bring that back?</source>
        <translation>sigview đã bị dừng khi còn phần việc chưa lưu. Khôi phục lại chứ?</translation>
    </message>
    <message>
        <source>slope = σ(z) = {slope}</source>
        <translation>độ dốc = σ(z) = {slope}</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>dấu cách</translation>
    </message>
    <message>
        <source>start</source>
        <translation>xuất phát</translation>
    </message>
    <message>
        <source>std. error</source>
        <translation>sai số chuẩn</translation>
    </message>
    <message>
        <source>step</source>
        <translation>bước</translation>
    </message>
    <message>
        <source>step H(z)</source>
        <translation>bậc thang H(z)</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>dấu tab</translation>
    </message>
    <message>
        <source>temperature {value}</source>
        <translation>nhiệt độ {value}</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>các lớp còn lại</translation>
    </message>
    <message>
        <source>threshold {value}</source>
        <translation>ngưỡng {value}</translation>
    </message>
    <message>
        <source>training step {step}</source>
        <translation>bước huấn luyện {step}</translation>
    </message>
    <message>
        <source>true err.</source>
        <translation>lỗi thật</translation>
    </message>
    <message>
        <source>true positive rate</source>
        <translation>tỉ lệ dương tính thật</translation>
    </message>
    <message>
        <source>two</source>
        <translation>hai</translation>
    </message>
    <message>
        <source>two lines</source>
        <translation>hai đường thẳng</translation>
    </message>
    <message>
        <source>two points</source>
        <translation>hai điểm</translation>
    </message>
    <message>
        <source>unseen points</source>
        <translation>tập kiểm tra</translation>
    </message>
    <message>
        <source>unseen {loss}</source>
        <translation>kiểm tra {loss}</translation>
    </message>
    <message>
        <source>updating…</source>
        <translation>đang tính…</translation>
    </message>
    <message>
        <source>z = {z}   odds = {odds}   {chance} = {p}</source>
        <translation>z = {z}   odds = {odds}   {chance} = {p}</translation>
    </message>
    <message>
        <source>z value</source>
        <translation>Giá trị z</translation>
    </message>
    <message>
        <source>{count:,} fresh points, with 95% intervals</source>
        <translation>{count:,} điểm mới, kèm khoảng tin cậy 95%</translation>
    </message>
    <message>
        <source>{count:,} points out of fold, with 95% intervals</source>
        <translation>{count:,} điểm kiểm định chéo, khoảng tin cậy 95%</translation>
    </message>
    <message>
        <source>{count:,} points · accuracy {accuracy} · mean loss {loss}</source>
        <translation>{count:,} điểm · độ chính xác {accuracy} · mất mát TB {loss}</translation>
    </message>
    <message>
        <source>{model}, L2 penalty {penalty:g}</source>
        <translation>{model}, mức phạt L2 {penalty:g}</translation>
    </message>
    <message>
        <source>{model}, degree {degree}</source>
        <translation>{model}, bậc {degree}</translation>
    </message>
    <message>
        <source>{name}, edited</source>
        <translation>{name}, đã sửa</translation>
    </message>
    <message>
        <source>{points} points cannot determine {terms} coefficients. Add points, lower the degree or add a penalty.</source>
        <translation>{points} điểm không đủ để xác định {terms} hệ số. Hãy thêm điểm, giảm bậc hoặc thêm mức phạt.</translation>
    </message>
    <message>
        <source>{reason} The figures below are those of the limiting classifier.</source>
        <translation>{reason} Các số liệu dưới đây là của bộ phân loại giới hạn.</translation>
    </message>
    <message>
        <source>{rows:,} rows used. Classes: {counts}</source>
        <translation>Đã dùng {rows:,} hàng. Các lớp: {counts}</translation>
    </message>
    <message>
        <source>{separation} The likelihood keeps rising as the coefficients grow, so no finite fit exists. An L2 penalty gives a finite one.</source>
        <translation>{separation} Hàm hợp lý tăng mãi khi các hệ số lớn dần, nên không có nghiệm hữu hạn. Thêm mức phạt L2 sẽ cho nghiệm hữu hạn.</translation>
    </message>
    <message>
        <source>{title}: {name} against the rest</source>
        <translation>{title}: {name} so với phần còn lại</translation>
    </message>
    <message>
        <source>{used:,} rows will be used, and {skipped:,} skipped.</source>
        <translation>Sẽ dùng {used:,} hàng và bỏ qua {skipped:,} hàng.</translation>
    </message>
    <message>
        <source>“{column}” cannot be a feature: it holds text such as “{value}”, and not numbers or two kinds of value.</source>
        <translation>“{column}” không thể làm đặc trưng: cột này chứa văn bản như “{value}”, không phải số hay biến chỉ có hai giá trị.</translation>
    </message>
    <message>
        <source>“{column}” has both {one} and {other}. Give all its numbers a % sign, or none.</source>
        <translation>“{column}” có cả {one} và {other}. Hãy ghi dấu % cho mọi số, hoặc bỏ hết.</translation>
    </message>
    <message>
        <source>“{column}” has {count:,} different values. A label can have at most {limit} classes.</source>
        <translation>“{column}” có {count:,} giá trị khác nhau. Nhãn chỉ có thể có tối đa {limit} lớp.</translation>
    </message>
    <message>
        <source>“{column}” is continuous, so it cannot be the label. Choose a column of classes.</source>
        <translation>“{column}” là biến liên tục nên không thể làm nhãn. Hãy chọn một cột chứa các lớp.</translation>
    </message>
    <message>
        <source>“{column}” is missing.</source>
        <translation>Thiếu “{column}”.</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>“{name}” đã tồn tại. Thay thế chứ?</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened: {reason}.</source>
        <translation>Không mở được “{name}”: {reason}.</translation>
    </message>
    <message>
        <source>“{name}” cannot be read: {reason}.</source>
        <translation>Không đọc được “{name}”: {reason}.</translation>
    </message>
    <message>
        <source>“{name}” could not be written: {reason}. Nothing was changed.</source>
        <translation>Không ghi được “{name}”: {reason}. Chưa có gì bị thay đổi.</translation>
    </message>
    <message>
        <source>“{name}” has the same value in every row, so it cannot be a feature.</source>
        <translation>“{name}” có cùng giá trị ở mọi hàng nên không thể làm đặc trưng.</translation>
    </message>
    <message>
        <source>“{name}” is your own table, which is never written to. Choose another name.</source>
        <translation>“{name}” là bảng gốc của bạn, không bao giờ bị ghi đè. Hãy chọn tên khác.</translation>
    </message>
    <message>
        <source>“{name}” is {value} in row {row} (counting from 0). Features must be numbers within ±{limit:g}.</source>
        <translation>“{name}” bằng {value} ở hàng {row} (đếm từ 0). Đặc trưng phải là số trong khoảng ±{limit:g}.</translation>
    </message>
    <message>
        <source>“{name}” must be from {low:g} to {high:g}.</source>
        <translation>“{name}” phải nằm trong khoảng từ {low:g} đến {high:g}.</translation>
    </message>
    <message>
        <source>“{name}” repeats what the terms before it say, so the fit is not unique. Leave it out, lower the degree or add a penalty.</source>
        <translation>“{name}” lặp lại thông tin của các số hạng trước nó, nên nghiệm không duy nhất. Hãy bỏ nó đi, giảm bậc hoặc thêm mức phạt.</translation>
    </message>
    <message>
        <source>“{value}” in “{column}” is not a number with “{mark}” as the decimal mark.</source>
        <translation>“{value}” trong “{column}” không phải là số khi dấu thập phân là “{mark}”.</translation>
    </message>
    <message>
        <source>“{value}” in “{column}” is not a number.</source>
        <translation>“{value}” trong “{column}” không phải là số.</translation>
    </message>
    <message>
        <source>★ Minimum at {weights}</source>
        <translation>★ Cực tiểu tại {weights}</translation>
    </message>
</context>
</TS>
