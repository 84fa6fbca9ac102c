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
        <source>(95%: {low} to {high})</source>
        <translation>(95%: {low} đến {high})</translation>
    </message>
    <message>
        <source>(Intercept)</source>
        <translation>(Hệ số chặn)</translation>
    </message>
    <message>
        <source>1 minus the probability</source>
        <translation>1 trừ xác suất</translation>
    </message>
    <message>
        <source>95% Wald interval</source>
        <translation>khoảng Wald 95%</translation>
    </message>
    <message>
        <source>95% Wald intervals:</source>
        <translation>Khoảng tin cậy Wald 95%:</translation>
    </message>
    <message>
        <source>95% band</source>
        <translation>Dải tin cậy 95%</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>KTC 95%</translation>
    </message>
    <message>
        <source>95% intervals</source>
        <translation>Khoảng tin cậy 95%</translation>
    </message>
    <message>
        <source>A Python script…</source>
        <translation>Mã Python…</translation>
    </message>
    <message>
        <source>A bar is a term’s pull, compared with its mean.</source>
        <translation>Thanh: đóng góp so với trung bình.</translation>
    </message>
    <message>
        <source>A bowl with one bottom</source>
        <translation>Cái bát chỉ có một đáy</translation>
    </message>
    <message>
        <source>A document has from 1 to {limit} steps.</source>
        <translation>Một tài liệu có từ 1 đến {limit} bước.</translation>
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
        <source>A penalty restores the answer</source>
        <translation>Mức phạt đem nghiệm trở lại</translation>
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
        <source>About sigview</source>
        <translation>Giới thiệu sigview</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Độ chính xác</translation>
    </message>
    <message>
        <source>Add a class, then drag the probe.</source>
        <translation>Thêm một lớp rồi kéo điểm dò.</translation>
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
        <source>Anything above zero will do. The penalty grows without bound, while the loss has only so far to fall.</source>
        <translation>Chỉ cần lớn hơn không. Số hạng phạt tăng vô hạn, còn mất mát chỉ giảm được có chừng.</translation>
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
        <translation>Hiệu chỉnh</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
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
        <source>$\Vert w \Vert$ grows without bound. The likelihood has no maximum, so there are no coefficients to report. This is complete separation.</source>
        <translation>$\Vert w \Vert$ tăng vô hạn. Hàm hợp lý không có cực đại, nên không có hệ số nào để báo cáo. Đó là tách hoàn toàn.</translation>
    </message>
    <message>
        <source>A category, with reference</source>
        <translation>Biến định tính, tham chiếu</translation>
    </message>
    <message>
        <source>A category, with reference {level}</source>
        <translation>Biến định tính, tham chiếu {level}</translation>
    </message>
    <message>
        <source>A coefficient belongs to its model</source>
        <translation>Hệ số gắn với mô hình của nó</translation>
    </message>
    <message>
        <source>A coefficient gives an odds ratio</source>
        <translation>Hệ số cho ta tỉ số odds</translation>
    </message>
    <message>
        <source>A coefficient is an effect with the model’s other terms held still. So always say what those terms are, and never take it for a cause.</source>
        <translation>Hệ số là ảnh hưởng khi giữ cố định các số hạng khác của mô hình. Vậy hãy luôn nêu rõ các số hạng ấy, và đừng coi nó là nhân quả.</translation>
    </message>
    <message>
        <source>A degree, a penalty and a link apply only to the logistic model.</source>
        <translation>Bậc, mức phạt và hàm liên kết chỉ áp dụng cho mô hình logistic.</translation>
    </message>
    <message>
        <source>A far point drags the line</source>
        <translation>Một điểm ở xa kéo lệch đường thẳng</translation>
    </message>
    <message>
        <source>A figure’s width and height must each be from {least} to {most} pixels, and within 10 times the other.</source>
        <translation>Chiều rộng và chiều cao của hình phải từ {least} đến {most} điểm ảnh, và không chênh nhau quá 10 lần.</translation>
    </message>
    <message>
        <source>A good curve makes the labels probable</source>
        <translation>Đường cong tốt cho các nhãn xác suất cao</translation>
    </message>
    <message>
        <source>A healthy case to the right of the line is a false positive. An ill case to the left is a false negative.</source>
        <translation>Ca khỏe nằm bên phải đường thẳng là dương tính giả. Ca bệnh nằm bên trái là âm tính giả.</translation>
    </message>
    <message>
        <source>A linear classifier gives each point a score $z = w^T x + b$, with weights $w$ and an intercept $b$. On the line the score is 0.</source>
        <translation>Bộ phân loại tuyến tính cho mỗi điểm một điểm số $z = w^T x + b$, với trọng số $w$ và hệ số chặn $b$. Trên đường thẳng, điểm số bằng 0.</translation>
    </message>
    <message>
        <source>A model is calibrated if about 80% of the points that it gives 0.8 belong to Class 1. Its bins then lie on the diagonal.</source>
        <translation>Mô hình được hiệu chỉnh tốt nếu chừng 80% số điểm được nó gán 0.8 thuộc Lớp 1. Khi đó các khoảng nằm trên đường chéo.</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Biến số</translation>
    </message>
    <message>
        <source>A number between 0 and 1 need not be a true frequency. To check, draw fresh points and sort them into bins by their predicted probability.</source>
        <translation>Một số nằm giữa 0 và 1 chưa chắc là tần suất thật. Để kiểm tra, hãy lấy các điểm mới và chia khoảng theo xác suất dự đoán.</translation>
    </message>
    <message>
        <source>A number or a category</source>
        <translation>Biến số hoặc biến định tính</translation>
    </message>
    <message>
        <source>A panel as a figure</source>
        <translation>Một ô hình thành hình</translation>
    </message>
    <message>
        <source>A parabola lies in between</source>
        <translation>Parabol nằm ở giữa</translation>
    </message>
    <message>
        <source>A patient asks how far a positive result can be trusted. A doctor asks how many of the ill are found.</source>
        <translation>Bệnh nhân hỏi kết quả dương tính đáng tin đến đâu. Bác sĩ hỏi bao nhiêu người bệnh được phát hiện.</translation>
    </message>
    <message>
        <source>A penalised fit has no errors, intervals or tests.</source>
        <translation>Mô hình có phạt không có sai số chuẩn, khoảng tin cậy hay kiểm định.</translation>
    </message>
    <message>
        <source>A penalty gives finite coefficients.</source>
        <translation>Mức phạt sẽ cho hệ số hữu hạn.</translation>
    </message>
    <message>
        <source>A point of Class 0 loses $-\log(1 - \sigma(z)) = \log(1 + e^z)$. This is softplus, the rounded ramp on the right.</source>
        <translation>Một điểm của Lớp 0 mất $-\log(1 - \sigma(z)) = \log(1 + e^z)$. Đó là softplus, đường dốc bo tròn ở bên phải.</translation>
    </message>
    <message>
        <source>A probability of {{p}} is odds of {{odds}}. The odds can never go below 0, but a score can.</source>
        <translation>Xác suất {{p}} ứng với odds {{odds}}. Odds không thể xuống dưới 0, còn điểm số thì có.</translation>
    </message>
    <message>
        <source>A quadratic term survives, so the boundary $z = 0$ is a conic.</source>
        <translation>Còn lại một số hạng bậc hai, nên biên $z = 0$ là một đường conic.</translation>
    </message>
    <message>
        <source>A rare class can be outnumbered even at its own centre. Then the log-odds never reaches zero.</source>
        <translation>Lớp hiếm có thể bị áp đảo ngay tại tâm của nó. Khi đó log-odds không bao giờ lên tới không.</translation>
    </message>
    <message>
        <source>A ratio of 1, the dashed line. The interval lies well clear of it, so chance is a poor explanation.</source>
        <translation>Tỉ số 1, đường nét đứt. Khoảng tin cậy nằm cách xa nó, nên khó mà cho là do ngẫu nhiên.</translation>
    </message>
    <message>
        <source>A real table</source>
        <translation>Một bảng dữ liệu thật</translation>
    </message>
    <message>
        <source>A real table follows the curve</source>
        <translation>Dữ liệu thật đi theo đường cong</translation>
    </message>
    <message>
        <source>A row cannot both be one case and have a count.</source>
        <translation>Một hàng không thể vừa là một trường hợp vừa có tần số.</translation>
    </message>
    <message>
        <source>A saddle gives a hyperbola</source>
        <translation>Mặt yên ngựa cho hypebol</translation>
    </message>
    <message>
        <source>A score of {{z}} gives Class 1 the probability {{p}}.</source>
        <translation>Điểm số {{z}} cho Lớp 1 xác suất {{p}}.</translation>
    </message>
    <message>
        <source>A score sorts the points</source>
        <translation>Phân loại bằng điểm số</translation>
    </message>
    <message>
        <source>A section</source>
        <translation>Một mặt cắt</translation>
    </message>
    <message>
        <source>A separate fit for each class</source>
        <translation>Khớp riêng từng lớp</translation>
    </message>
    <message>
        <source>A sigmoid of each score</source>
        <translation>Sigmoid của từng điểm số</translation>
    </message>
    <message>
        <source>A small sample often looks tidier than the truth, which makes the model overconfident. With {{cases}} points the calibration error is {{calibration_error}}.</source>
        <translation>Mẫu nhỏ thường trông gọn hơn thực tế, khiến mô hình quá tự tin. Với {{cases}} điểm, sai số hiệu chỉnh là {{calibration_error}}.</translation>
    </message>
    <message>
        <source>A step has at most {limit} reveals.</source>
        <translation>Mỗi bước có tối đa {limit} lượt hiện.</translation>
    </message>
    <message>
        <source>A step seen through noise</source>
        <translation>Bậc thang nhìn qua nhiễu</translation>
    </message>
    <message>
        <source>A straight line in log-odds is a curve in probability</source>
        <translation>Thẳng theo log-odds, cong theo xác suất</translation>
    </message>
    <message>
        <source>A temperature $T$ divides the scores: $p = \sigma(z/T)$. At $T$ = {{temperature}} the calibration error is {{calibration_error}}.</source>
        <translation>Ta chia điểm số cho nhiệt độ $T$: $p = \sigma(z/T)$. Tại $T$ = {{temperature}}, sai số hiệu chỉnh là {{calibration_error}}.</translation>
    </message>
    <message>
        <source>A threshold needs two classes. With {count}, the most probable one is predicted.</source>
        <translation>Ngưỡng cần đúng hai lớp. Với {count} lớp, lớp có xác suất cao nhất được chọn.</translation>
    </message>
    <message>
        <source>A weight multiplies the odds</source>
        <translation>Trọng số nhân odds lên</translation>
    </message>
    <message>
        <source>AIC: {value:.4f}</source>
        <translation>AIC: {value:.4f}</translation>
    </message>
    <message>
        <source>Accuracy hides a rare class</source>
        <translation>Độ chính xác che khuất lớp hiếm</translation>
    </message>
    <message>
        <source>Accuracy on the fitted points</source>
        <translation>Độ chính xác trên các điểm đã khớp</translation>
    </message>
    <message>
        <source>Accuracy: {share:.2%}</source>
        <translation>Độ chính xác: {share:.2%}</translation>
    </message>
    <message>
        <source>Actual {name}: predicted {counts}</source>
        <translation>Thực tế {name}: dự đoán {counts}</translation>
    </message>
    <message>
        <source>Actually {name}</source>
        <translation>Thực tế {name}</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>Thêm dòng</translation>
    </message>
    <message>
        <source>Add a reveal</source>
        <translation>Thêm lượt hiện</translation>
    </message>
    <message>
        <source>Add an interaction</source>
        <translation>Thêm tương tác</translation>
    </message>
    <message>
        <source>Add one unit to $x$</source>
        <translation>Tăng $x$ thêm một đơn vị</translation>
    </message>
    <message>
        <source>Add these layers as a reveal…</source>
        <translation>Thêm các lớp vẽ này thành lượt hiện…</translation>
    </message>
    <message>
        <source>Advice when there is no minimum in reach</source>
        <translation>Gợi ý khi không tới được cực tiểu</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Mọi cột</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Mọi hàng</translation>
    </message>
    <message>
        <source>All the thresholds together draw the ROC curve. Blind guessing would follow the diagonal.</source>
        <translation>Mọi ngưỡng hợp lại vẽ nên đường ROC. Đoán mò sẽ đi theo đường chéo.</translation>
    </message>
    <message>
        <source>Alone, smoothness looks important</source>
        <translation>Xét riêng, độ nhẵn có vẻ quan trọng</translation>
    </message>
    <message>
        <source>Along {feature}</source>
        <translation>Theo {feature}</translation>
    </message>
    <message>
        <source>An animation of {count:,} frames is too large at this size. Choose a smaller one.</source>
        <translation>Ảnh động {count:,} khung hình quá lớn ở kích thước này. Hãy chọn cỡ nhỏ hơn.</translation>
    </message>
    <message>
        <source>Another class is already called “{name}”.</source>
        <translation>Đã có một lớp khác tên là “{name}”.</translation>
    </message>
    <message>
        <source>Another condition…</source>
        <translation>Điều kiện khác…</translation>
    </message>
    <message>
        <source>Another feature is already called “{name}”.</source>
        <translation>Đã có một đặc trưng khác tên là “{name}”.</translation>
    </message>
    <message>
        <source>Area under the ROC curve</source>
        <translation>Diện tích dưới đường ROC</translation>
    </message>
    <message>
        <source>Area under the curve</source>
        <translation>Diện tích dưới đường cong</translation>
    </message>
    <message>
        <source>As a function of $p$, the log-odds is called the logit. Its graph is the sigmoid’s, reflected in the diagonal.</source>
        <translation>Coi là hàm của $p$, log-odds được gọi là logit. Đồ thị của nó đối xứng với đồ thị sigmoid qua đường chéo.</translation>
    </message>
    <message>
        <source>As the label, “{label}” would give nearly every row a class of its own. If it is a count of successes, it needs a column of trials or of failures.</source>
        <translation>Nếu làm nhãn, “{label}” sẽ cho gần như mỗi hàng một lớp riêng. Nếu đó là số lần thành công thì cần thêm cột số lần thử hoặc số lần thất bại.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Như mặc định</translation>
    </message>
    <message>
        <source>At $x = {{x}}$ the coin comes up 1 with probability {{probe_p}}.</source>
        <translation>Tại $x = {{x}}$, đồng xu ra 1 với xác suất {{probe_p}}.</translation>
    </message>
    <message>
        <source>At $x = {{x}}$ the odds are {{probe_odds}}. What does one more unit of $x$ do to them?</source>
        <translation>Tại $x = {{x}}$, odds bằng {{probe_odds}}. Tăng $x$ thêm một đơn vị thì odds đổi ra sao?</translation>
    </message>
    <message>
        <source>At 0.1. The model supplies the probability, and the costs of the mistakes supply the threshold.</source>
        <translation>Ở 0.1. Mô hình cho ta xác suất, còn chi phí của các sai lầm cho ta ngưỡng.</translation>
    </message>
    <message>
        <source>At each score, draw the noise many times. The outcomes pile up like tossed coins.</source>
        <translation>Tại mỗi điểm số, lấy nhiễu nhiều lần. Kết quả chồng lên như những lần tung đồng xu.</translation>
    </message>
    <message>
        <source>At probability $p$, calling a case healthy costs $9p$ on average. Calling it ill costs $1 - p$.</source>
        <translation>Ở xác suất $p$, coi một ca là khỏe tốn trung bình $9p$. Coi là bệnh tốn $1 - p$.</translation>
    </message>
    <message>
        <source>At the bottom the pulls cancel</source>
        <translation>Ở đáy, các lực kéo triệt tiêu</translation>
    </message>
    <message>
        <source>At the marker</source>
        <translation>Tại con trỏ</translation>
    </message>
    <message>
        <source>At the marker, Class 1 has the probability {{p}}. What does the curve for Class 0 look like?</source>
        <translation>Tại con trỏ, Lớp 1 có xác suất {{p}}. Đường cong của Lớp 0 trông thế nào?</translation>
    </message>
    <message>
        <source>At the probe</source>
        <translation>Tại điểm dò</translation>
    </message>
    <message>
        <source>At the probe, {chance} = {p}</source>
        <translation>Tại điểm dò, {chance} = {p}</translation>
    </message>
    <message>
        <source>At the probe:  {reading}</source>
        <translation>Tại điểm dò:  {reading}</translation>
    </message>
    <message>
        <source>At z = {z}:  {values}</source>
        <translation>Tại z = {z}:  {values}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Lùi</translation>
    </message>
    <message>
        <source>Back to the lesson</source>
        <translation>Về bài học</translation>
    </message>
    <message>
        <source>Bayes error</source>
        <translation>Lỗi Bayes</translation>
    </message>
    <message>
        <source>Bayes with one covariance</source>
        <translation>Bayes với chung ma trận hiệp phương sai</translation>
    </message>
    <message>
        <source>Bayes with one feature and one variance</source>
        <translation>Bayes với một đặc trưng, chung phương sai</translation>
    </message>
    <message>
        <source>Bayes with one feature and two variances</source>
        <translation>Bayes với một đặc trưng, hai phương sai</translation>
    </message>
    <message>
        <source>Bayes with two covariances</source>
        <translation>Bayes với hai ma trận hiệp phương sai</translation>
    </message>
    <message>
        <source>Bayes’ theorem</source>
        <translation>Định lý Bayes</translation>
    </message>
    <message>
        <source>Bayes’ theorem even tells us the weights and the intercept.</source>
        <translation>Định lý Bayes còn cho ta cả trọng số và hệ số chặn.</translation>
    </message>
    <message>
        <source>Bayes’ theorem gives the posterior, the probability of Class 1 at $x$. It is that bell’s share of the total height.</source>
        <translation>Định lý Bayes cho xác suất hậu nghiệm, tức xác suất của Lớp 1 tại $x$. Đó là tỉ trọng của chuông ấy trong tổng độ cao.</translation>
    </message>
    <message>
        <source>Before the last change of terms</source>
        <translation>Trước lần đổi số hạng gần nhất</translation>
    </message>
    <message>
        <source>Being confidently right costs almost nothing. Being confidently wrong costs about $|z|$, without limit.</source>
        <translation>Tự tin mà đúng thì gần như không mất gì. Tự tin mà sai thì mất khoảng $|z|$, không có giới hạn.</translation>
    </message>
    <message>
        <source>Beside yes and no, a few rows of “{column}” make classes of their own: {values}.</source>
        <translation>Ngoài có và không, vài hàng của “{column}” tạo thành lớp riêng: {values}.</translation>
    </message>
    <message>
        <source>Between any two classes the log-odds is straight. Walk from A to B: is it straight for Class 2 against all the rest?</source>
        <translation>Giữa hai lớp bất kỳ, log-odds là thẳng. Đi từ A đến B: log-odds của Lớp 2 so với phần còn lại có thẳng không?</translation>
    </message>
    <message>
        <source>Both models have the right form, so with many points both reach the Bayes boundary. Its error of {{bayes_error}} is overlap, which no classifier can remove.</source>
        <translation>Cả hai mô hình đều đúng dạng, nên khi nhiều điểm đều tiến tới biên Bayes. Lỗi {{bayes_error}} của nó là do chồng lấn, không bộ phân loại nào khử được.</translation>
    </message>
    <message>
        <source>Both parabolas have the same $x^2$ term, so they bend alike.</source>
        <translation>Hai parabol có cùng số hạng $x^2$, nên cong như nhau.</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>Các biên</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Biên</translation>
    </message>
    <message>
        <source>Boundary of {model}: {shape}</source>
        <translation>Biên của {model}: {shape}</translation>
    </message>
    <message>
        <source>Brier score</source>
        <translation>Điểm Brier</translation>
    </message>
    <message>
        <source>But a small share of many healthy cases can outnumber all the ill. With a recall of {{recall}}, the precision is {{precision}}.</source>
        <translation>Nhưng một phần nhỏ của rất nhiều ca khỏe có thể đông hơn mọi ca bệnh. Với độ nhạy {{recall}}, độ chuẩn xác là {{precision}}.</translation>
    </message>
    <message>
        <source>But the classes overlap, and the step is as sure beside the line as far from it.</source>
        <translation>Nhưng các lớp chồng lấn, mà hàm bậc thang ở sát đường thẳng cũng chắc chắn như ở xa.</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>Sai số hiệu chỉnh</translation>
    </message>
    <message>
        <source>Call a case positive when its probability is above a threshold, here {{threshold}}.</source>
        <translation>Coi một ca là dương tính khi xác suất của nó vượt một ngưỡng, ở đây là {{threshold}}.</translation>
    </message>
    <message>
        <source>Calling everyone healthy would be right 98% of the time. The recall tells more: the model finds {{recall}} of the ill.</source>
        <translation>Cứ coi ai cũng khỏe thì đã đúng 98%. Độ nhạy nói lên nhiều hơn: mô hình phát hiện {{recall}} số ca bệnh.</translation>
    </message>
    <message>
        <source>Can both red cells be emptied?</source>
        <translation>Có làm trống được cả hai ô đỏ không?</translation>
    </message>
    <message>
        <source>Cases in each bin</source>
        <translation>Số trường hợp mỗi khoảng</translation>
    </message>
    <message>
        <source>Cases in each row</source>
        <translation>Tần số của mỗi hàng</translation>
    </message>
    <message>
        <source>Change the number of “Points”.</source>
        <translation>Đổi “Số điểm”.</translation>
    </message>
    <message>
        <source>Change the sign, and each point pays a loss $\ell_i$, its cross-entropy. The losses add up to $-\log L$.</source>
        <translation>Đổi dấu, mỗi điểm chịu một mất mát $\ell_i$, là entropy chéo của nó. Tổng mất mát là $-\log L$.</translation>
    </message>
    <message>
        <source>Change “Shift scores”.</source>
        <translation>Đổi “Độ dịch” của các điểm số.</translation>
    </message>
    <message>
        <source>Change “Shift scores”. Both scores move, and their difference stays.</source>
        <translation>Đổi “Độ dịch”. Cả hai điểm số đều đổi, còn hiệu thì không.</translation>
    </message>
    <message>
        <source>Changed while presenting: keep it</source>
        <translation>Đã đổi khi trình chiếu: giữ lại</translation>
    </message>
    <message>
        <source>Chi-squared</source>
        <translation>Chi bình phương</translation>
    </message>
    <message>
        <source>Choose a rival, then drag a point far away.</source>
        <translation>Chọn một đối thủ, rồi kéo một điểm ra xa.</translation>
    </message>
    <message>
        <source>Choose only one of a count, a number of trials and a number of failures.</source>
        <translation>Chỉ chọn một trong ba: tần số, số lần thử hoặc số lần thất bại.</translation>
    </message>
    <message>
        <source>Choose the panels</source>
        <translation>Chọn các ô hình</translation>
    </message>
    <message>
        <source>Class $C_k$ has a density $p(x \mid C_k)$ and a prior probability $\pi_k$. Each bell is their product.</source>
        <translation>Lớp $C_k$ có mật độ $p(x \mid C_k)$ và xác suất tiên nghiệm $\pi_k$. Mỗi hình chuông là tích của chúng.</translation>
    </message>
    <message>
        <source>Class 1 does. The log-odds curves up one way and down the other, so the boundary is a hyperbola.</source>
        <translation>Lớp 1. Log-odds cong lên theo hướng này và cong xuống theo hướng kia, nên biên là hypebol.</translation>
    </message>
    <message>
        <source>Class 1 is narrow, and its prior is {{prior[1]}}. Walk from A to B: does it win anywhere?</source>
        <translation>Lớp 1 hẹp, và có tiên nghiệm {{prior[1]}}. Đi từ A đến B: có nơi nào nó thắng không?</translation>
    </message>
    <message>
        <source>Class 1 is rare: its prior is {{prior[1]}}. Will the boundary still pass halfway between the means?</source>
        <translation>Lớp 1 hiếm: tiên nghiệm của nó là {{prior[1]}}. Biên có còn đi qua chính giữa hai kỳ vọng không?</translation>
    </message>
    <message>
        <source>Class 1’s height over Class 0’s is the odds, so its logarithm is the log-odds $z$.</source>
        <translation>Độ cao của Lớp 1 chia cho của Lớp 0 là odds, nên logarit của nó là log-odds $z$.</translation>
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
        <source>Click a bin to light up its points.</source>
        <translation>Nhấp một khoảng để tô sáng các điểm của nó.</translation>
    </message>
    <message>
        <source>Click another point. A short stick means a large loss.</source>
        <translation>Nhấp một điểm khác. Vạch ngắn nghĩa là mất mát lớn.</translation>
    </message>
    <message>
        <source>Click another point. The worse it is fitted, the harder it pulls.</source>
        <translation>Nhấp một điểm khác. Càng khớp kém, nó kéo càng mạnh.</translation>
    </message>
    <message>
        <source>Click other points.</source>
        <translation>Nhấp các điểm khác.</translation>
    </message>
    <message>
        <source>Click the last bin to find its points. Then set “Degree” to 2.</source>
        <translation>Nhấp khoảng cuối để tìm các điểm của nó. Rồi đặt “Bậc” là 2.</translation>
    </message>
    <message>
        <source>Click to hide this. The panel&apos;s menu brings it back.</source>
        <translation>Nhấp để ẩn. Có thể hiện lại từ trình đơn của ô hình.</translation>
    </message>
    <message>
        <source>Click “Fit the temperature”.</source>
        <translation>Nhấp “Khớp nhiệt độ”.</translation>
    </message>
    <message>
        <source>Cloglog</source>
        <translation>Cloglog</translation>
    </message>
    <message>
        <source>Cloglog, from lopsided noise, is another sound choice.</source>
        <translation>Cloglog, sinh từ nhiễu lệch, cũng là một lựa chọn hợp lý.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Chép</translation>
    </message>
    <message>
        <source>Could the step’s slope lead us to a better line?</source>
        <translation>Độ dốc của nó có giúp tìm đường thẳng tốt hơn không?</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Tần số</translation>
    </message>
    <message>
        <source>Does a tiny likelihood mean a bad fit?</source>
        <translation>Hàm hợp lý rất nhỏ có nghĩa là khớp kém?</translation>
    </message>
    <message>
        <source>Does any point change its predicted class?</source>
        <translation>Có điểm nào đổi lớp dự đoán không?</translation>
    </message>
    <message>
        <source>Does that make smoothness a clue of its own?</source>
        <translation>Vậy tự độ nhẵn có phải là một dấu hiệu?</translation>
    </message>
    <message>
        <source>Does the model change?</source>
        <translation>Mô hình có đổi không?</translation>
    </message>
    <message>
        <source>Does the probability rise in equal steps?</source>
        <translation>Xác suất có tăng đều không?</translation>
    </message>
    <message>
        <source>Does {codes} mean that there is no value? If not, clear the field Missing.</source>
        <translation>{codes} có phải là mã giá trị khuyết không? Nếu không, hãy xóa trống ô Khuyết.</translation>
    </message>
    <message>
        <source>Drag Class 2 in among the others.</source>
        <translation>Kéo Lớp 2 vào giữa các lớp kia.</translation>
    </message>
    <message>
        <source>Drag a handle to make Class 1 narrower from left to right, then wider: ellipse, then hyperbola.</source>
        <translation>Kéo tay nắm cho Lớp 1 hẹp lại theo chiều ngang, rồi rộng ra: elip, rồi hypebol.</translation>
    </message>
    <message>
        <source>Drag a mean, or an ellipse’s handle. The boundary stays straight.</source>
        <translation>Kéo một kỳ vọng hoặc tay nắm của elip. Biên vẫn thẳng.</translation>
    </message>
    <message>
        <source>Drag a mean, or the marker on the curve.</source>
        <translation>Kéo một kỳ vọng, hoặc con trỏ trên đường cong.</translation>
    </message>
    <message>
        <source>Drag a ring to the score −1. Now squared error learns too.</source>
        <translation>Kéo một vòng tròn tới điểm số −1. Giờ lỗi bình phương cũng học được.</translation>
    </message>
    <message>
        <source>Drag an end of the slice, or the marker on the curve.</source>
        <translation>Kéo một đầu lát cắt, hoặc con trỏ trên đường cong.</translation>
    </message>
    <message>
        <source>Drag and turn the line. Then press E for the exact fit, whose loss is {{best_loss}}.</source>
        <translation>Kéo và xoay đường thẳng. Rồi nhấn E để xem nghiệm chính xác, có mất mát {{best_loss}}.</translation>
    </message>
    <message>
        <source>Drag any marker, and follow the numbers down the lines.</source>
        <translation>Kéo một con trỏ và dõi theo các con số qua từng dòng.</translation>
    </message>
    <message>
        <source>Drag one mean onto the other. The branches become two crossing lines.</source>
        <translation>Kéo hai kỳ vọng trùng nhau. Hai nhánh thành hai đường thẳng cắt nhau.</translation>
    </message>
    <message>
        <source>Drag the bell across the threshold</source>
        <translation>Kéo hình chuông qua ngưỡng</translation>
    </message>
    <message>
        <source>Drag the classes apart, until a line splits them.</source>
        <translation>Kéo hai lớp ra xa đến khi một đường thẳng tách được chúng.</translation>
    </message>
    <message>
        <source>Drag the far point back. Only the line’s boundary moves.</source>
        <translation>Kéo điểm ở xa về. Chỉ biên của đường thẳng dịch chuyển.</translation>
    </message>
    <message>
        <source>Drag the handles to slide and tilt the curve. How large can you make the likelihood?</source>
        <translation>Kéo các tay nắm để dời và nghiêng đường cong. Bạn tăng được hàm hợp lý đến đâu?</translation>
    </message>
    <message>
        <source>Drag the marker along the curve.</source>
        <translation>Kéo con trỏ dọc đường cong.</translation>
    </message>
    <message>
        <source>Drag the marker along the loss.</source>
        <translation>Kéo con trỏ dọc đường mất mát.</translation>
    </message>
    <message>
        <source>Drag the marker far to the right.</source>
        <translation>Kéo con trỏ thật xa sang phải.</translation>
    </message>
    <message>
        <source>Drag the marker outwards.</source>
        <translation>Kéo con trỏ ra xa.</translation>
    </message>
    <message>
        <source>Drag the marker through the bend.</source>
        <translation>Kéo con trỏ qua chỗ uốn.</translation>
    </message>
    <message>
        <source>Drag the marker to the other side. The two probabilities change places.</source>
        <translation>Kéo con trỏ sang phía kia. Hai xác suất đổi chỗ cho nhau.</translation>
    </message>
    <message>
        <source>Drag the marker to where the bells cross.</source>
        <translation>Kéo con trỏ tới nơi hai hình chuông cắt nhau.</translation>
    </message>
    <message>
        <source>Drag the marker to where the dashed curve is lowest.</source>
        <translation>Kéo con trỏ tới chỗ đường nét đứt thấp nhất.</translation>
    </message>
    <message>
        <source>Drag the marker, and follow its reflection.</source>
        <translation>Kéo con trỏ và dõi theo ảnh của nó.</translation>
    </message>
    <message>
        <source>Drag the marker, and look for a threshold that makes both high.</source>
        <translation>Kéo con trỏ, tìm một ngưỡng làm cả hai đều cao.</translation>
    </message>
    <message>
        <source>Drag the marker, and watch the tangent.</source>
        <translation>Kéo con trỏ và quan sát tiếp tuyến.</translation>
    </message>
    <message>
        <source>Drag the mean of Class 1. The boundary stays an ellipse.</source>
        <translation>Kéo kỳ vọng của Lớp 1. Biên vẫn là elip.</translation>
    </message>
    <message>
        <source>Drag the probe across the line, and watch its score change sign.</source>
        <translation>Kéo điểm dò qua đường thẳng và xem điểm số đổi dấu.</translation>
    </message>
    <message>
        <source>Drag the probe along concavity. The left curve shifts, but never slopes upwards.</source>
        <translation>Kéo điểm dò theo độ lõm. Đường bên trái dịch đi, nhưng không dốc lên.</translation>
    </message>
    <message>
        <source>Drag the probe from 4 to 5, and then to 6.</source>
        <translation>Kéo điểm dò từ 4 đến 5, rồi đến 6.</translation>
    </message>
    <message>
        <source>Drag the probe in any plot, and the others follow.</source>
        <translation>Kéo điểm dò ở một đồ thị, các đồ thị khác sẽ đổi theo.</translation>
    </message>
    <message>
        <source>Drag the probe in either plot. Only that feature’s bar changes its length.</source>
        <translation>Kéo điểm dò ở một đồ thị. Chỉ thanh của đặc trưng đó đổi độ dài.</translation>
    </message>
    <message>
        <source>Drag the probe slowly across the line.</source>
        <translation>Kéo chậm điểm dò qua đường thẳng.</translation>
    </message>
    <message>
        <source>Drag the probe, and find where the coin is fair.</source>
        <translation>Kéo điểm dò, tìm nơi đồng xu cân đối.</translation>
    </message>
    <message>
        <source>Drag the probe, and watch the classes share the probability.</source>
        <translation>Kéo điểm dò và xem các lớp chia nhau xác suất.</translation>
    </message>
    <message>
        <source>Drag the probe, and watch the interval under the plot.</source>
        <translation>Kéo điểm dò và xem khoảng tin cậy dưới đồ thị.</translation>
    </message>
    <message>
        <source>Drag the probe. The log-odds climbs at a steady rate, and the probability does not.</source>
        <translation>Kéo điểm dò. Log-odds tăng đều, còn xác suất thì không.</translation>
    </message>
    <message>
        <source>Drag the start to the star, and watch the curve fit the points.</source>
        <translation>Kéo điểm xuất phát tới ngôi sao và xem đường cong khớp dần.</translation>
    </message>
    <message>
        <source>Drag the start to the star.</source>
        <translation>Kéo điểm xuất phát tới ngôi sao.</translation>
    </message>
    <message>
        <source>Drag the start.</source>
        <translation>Kéo điểm xuất phát.</translation>
    </message>
    <message>
        <source>Drag the top marker from 0.2 to 0.8. The log-odds only changes its sign.</source>
        <translation>Kéo con trỏ trên cùng từ 0.2 đến 0.8. Log-odds chỉ đổi dấu.</translation>
    </message>
    <message>
        <source>Drag the top marker towards 1.</source>
        <translation>Kéo con trỏ trên cùng về phía 1.</translation>
    </message>
    <message>
        <source>Each class at the probe</source>
        <translation>Từng lớp tại điểm dò</translation>
    </message>
    <message>
        <source>Each class has a density</source>
        <translation>Mỗi lớp có một mật độ</translation>
    </message>
    <message>
        <source>Each class has its own covariance $\Sigma_k$. What shape will the boundary have?</source>
        <translation>Mỗi lớp có ma trận hiệp phương sai riêng $\Sigma_k$. Biên sẽ có hình gì?</translation>
    </message>
    <message>
        <source>Each column is {count:,} tosses.</source>
        <translation>Mỗi cột là {count:,} lần tung.</translation>
    </message>
    <message>
        <source>Each faint line is the logistic fit to another sample. With few points, luck matters.</source>
        <translation>Mỗi đường mờ là mô hình logistic khớp trên một mẫu khác. Ít điểm thì may rủi nhiều.</translation>
    </message>
    <message>
        <source>Each feature moves that up or down. The sum is the score $z$, here {{probe_z}}.</source>
        <translation>Mỗi đặc trưng đẩy nó lên hoặc xuống. Tổng là điểm số $z$, ở đây là {{probe_z}}.</translation>
    </message>
    <message>
        <source>Each fitted against the rest: the sum is {sum}</source>
        <translation>Khớp riêng từng lớp: tổng bằng {sum}</translation>
    </message>
    <message>
        <source>Each label is a Bernoulli trial</source>
        <translation>Mỗi nhãn là một phép thử Bernoulli</translation>
    </message>
    <message>
        <source>Each of its steps solves a system in all the weights. With millions of them, that costs too much.</source>
        <translation>Mỗi bước của nó phải giải một hệ theo mọi trọng số. Với hàng triệu trọng số thì quá tốn kém.</translation>
    </message>
    <message>
        <source>Each place has a mean cross-entropy $J$, drawn as contours. At the start it is {{mean_loss}}.</source>
        <translation>Mỗi vị trí có một entropy chéo trung bình $J$, vẽ bằng đường đồng mức. Tại điểm xuất phát, nó bằng {{mean_loss}}.</translation>
    </message>
    <message>
        <source>Each point also pulls the pair $(w, b)$ in a direction of its own.</source>
        <translation>Mỗi điểm cũng kéo cặp $(w, b)$ theo một hướng riêng.</translation>
    </message>
    <message>
        <source>Each point has two features, $x_1$ and $x_2$, and belongs to one of two classes. Which class should a new point get?</source>
        <translation>Mỗi điểm có hai đặc trưng $x_1$, $x_2$ và thuộc một trong hai lớp. Nên xếp một điểm mới vào lớp nào?</translation>
    </message>
    <message>
        <source>Each point pulls by its error</source>
        <translation>Mỗi điểm kéo bằng sai số của nó</translation>
    </message>
    <message>
        <source>Each point’s loss, and how hard it pulls</source>
        <translation>Mất mát và lực kéo của từng điểm</translation>
    </message>
    <message>
        <source>Each point’s loss: the cross-entropy</source>
        <translation>Mất mát của từng điểm: entropy chéo</translation>
    </message>
    <message>
        <source>Each point’s probability</source>
        <translation>Xác suất của từng điểm</translation>
    </message>
    <message>
        <source>Each point’s pull</source>
        <translation>Lực kéo của từng điểm</translation>
    </message>
    <message>
        <source>Each rate is measured within one class, so rarity does not move the ROC curve. Its area is {{auc}}, about as before.</source>
        <translation>Mỗi tỉ lệ được đo trong một lớp, nên độ hiếm không làm đổi đường ROC. Diện tích là {{auc}}, gần như trước.</translation>
    </message>
    <message>
        <source>Each row has “{label}” successes and “{column}” failures, {cases:,} cases in all.</source>
        <translation>Mỗi hàng có “{label}” lần thành công và “{column}” lần thất bại, tổng cộng {cases:,} trường hợp.</translation>
    </message>
    <message>
        <source>Each row has “{label}” successes out of “{column}”, {cases:,} cases in all.</source>
        <translation>Mỗi hàng có “{label}” lần thành công trong “{column}” lần thử, tổng cộng {cases:,} trường hợp.</translation>
    </message>
    <message>
        <source>Each row is one case</source>
        <translation>Mỗi hàng là một trường hợp</translation>
    </message>
    <message>
        <source>Each row is taken as one case, though “{column}” may say how many it stands for.</source>
        <translation>Mỗi hàng được coi là một trường hợp, dù “{column}” có thể là tần số của hàng.</translation>
    </message>
    <message>
        <source>Each row stands for as many cases as “{column}” says.</source>
        <translation>Mỗi hàng ứng với số trường hợp ghi trong “{column}”.</translation>
    </message>
    <message>
        <source>Each row stands for “{column}” cases, {cases:,} in all.</source>
        <translation>Mỗi hàng ứng với “{column}” trường hợp, tổng cộng {cases:,}.</translation>
    </message>
    <message>
        <source>Each step subtracts the gradient times a learning rate $\eta$: $w \leftarrow w - \eta \nabla J$. The steps shorten as the ground levels.</source>
        <translation>Mỗi bước trừ đi gradient nhân tốc độ học $\eta$: $w \leftarrow w - \eta \nabla J$. Dốc càng thoải, bước càng ngắn.</translation>
    </message>
    <message>
        <source>Each stick is the probability that the curve gives to the label that we really saw. A long stick is a good prediction.</source>
        <translation>Mỗi vạch là xác suất mà đường cong gán cho nhãn ta thực sự thấy. Vạch dài là dự đoán tốt.</translation>
    </message>
    <message>
        <source>Each unit multiplies the odds by the odds ratio $e^w$. At $x = {{x}}$ they are {{probe_odds}}.</source>
        <translation>Mỗi đơn vị nhân odds với tỉ số odds $e^w$. Tại $x = {{x}}$, odds bằng {{probe_odds}}.</translation>
    </message>
    <message>
        <source>Edit this lesson</source>
        <translation>Sửa bài học này</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Ước lượng</translation>
    </message>
    <message>
        <source>Even so, every softmax probability is the sigmoid of its log-odds.</source>
        <translation>Dù vậy, xác suất softmax nào cũng là sigmoid của log-odds của nó.</translation>
    </message>
    <message>
        <source>Every case with {where} is “{name}”.</source>
        <translation>Mọi trường hợp có {where} đều là “{name}”.</translation>
    </message>
    <message>
        <source>Every factor of the likelihood is less than 1. Guess the likelihood of the best line for these {{cases}} points.</source>
        <translation>Mọi thừa số của hàm hợp lý đều nhỏ hơn 1. Hãy đoán hàm hợp lý của đường thẳng tốt nhất cho {{cases}} điểm này.</translation>
    </message>
    <message>
        <source>Every posterior is a sigmoid</source>
        <translation>Hậu nghiệm nào cũng là một sigmoid</translation>
    </message>
    <message>
        <source>Every row meets “{test}”, so none is left to fit.</source>
        <translation>Mọi hàng đều thỏa “{test}”, nên không còn hàng nào để khớp.</translation>
    </message>
    <message>
        <source>Every threshold at once</source>
        <translation>Mọi ngưỡng cùng lúc</translation>
    </message>
    <message>
        <source>Every z is ±∞.</source>
        <translation>Mọi z đều là ±∞.</translation>
    </message>
    <message>
        <source>Everywhere but at $z = 0$. There the step is 0, as the closed dot shows, while every sigmoid is $1/2$.</source>
        <translation>Mọi điểm trừ $z = 0$. Tại đó hàm bậc thang bằng 0 (chấm đặc), còn mọi sigmoid đều bằng $1/2$.</translation>
    </message>
    <message>
        <source>Expand it; $b_k$ holds all that has no $x$</source>
        <translation>Khai triển; $b_k$ gom mọi thứ không chứa $x$</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>Export Python script</source>
        <translation>Xuất mã Python</translation>
    </message>
    <message>
        <source>Export animation</source>
        <translation>Xuất ảnh động</translation>
    </message>
    <message>
        <source>Export slides</source>
        <translation>Xuất trang chiếu</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Đang xuất…</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>Tỉ lệ dương tính giả</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Phân phối</translation>
    </message>
    <message>
        <source>Far points fade.</source>
        <translation>Điểm ở xa mờ dần.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Công thức</translation>
    </message>
    <message>
        <source>Formula, in LaTeX</source>
        <translation>Công thức, viết bằng LaTeX</translation>
    </message>
    <message>
        <source>From a probability to a decision</source>
        <translation>Từ xác suất đến quyết định</translation>
    </message>
    <message>
        <source>From linear log-odds to the sigmoid</source>
        <translation>Từ log-odds tuyến tính đến hàm sigmoid</translation>
    </message>
    <message>
        <source>From the likelihood to the cross-entropy</source>
        <translation>Từ hàm hợp lý đến entropy chéo</translation>
    </message>
    <message>
        <source>Gaussian</source>
        <translation>Gauss</translation>
    </message>
    <message>
        <source>Gaussian classes with one covariance give exactly logistic regression. The sigmoid follows from Bayes’ theorem.</source>
        <translation>Các lớp Gauss chung ma trận hiệp phương sai cho đúng hồi quy logistic. Sigmoid là hệ quả của định lý Bayes.</translation>
    </message>
    <message>
        <source>Give logistic regression $x_1^2$, $x_1 x_2$ and $x_2^2$ as features. At degree {{degree}} its true error is {{true_error}}.</source>
        <translation>Cho hồi quy logistic thêm các đặc trưng $x_1^2$, $x_1 x_2$ và $x_2^2$. Ở bậc {{degree}}, lỗi thật là {{true_error}}.</translation>
    </message>
    <message>
        <source>Here 6 points of mixed classes lie exactly on the dividing line, so accuracy is only {{accuracy}}. Is there a best fit?</source>
        <translation>Ở đây 6 điểm thuộc cả hai lớp nằm đúng trên đường phân chia, nên độ chính xác chỉ là {{accuracy}}. Có nghiệm tốt nhất không?</translation>
    </message>
    <message>
        <source>Here a line gets every point right. The loss falls for ever towards 0.</source>
        <translation>Ở đây một đường thẳng phân loại đúng mọi điểm. Mất mát giảm mãi về 0.</translation>
    </message>
    <message>
        <source>Here are the same pulls on the weights, laid tip to tail in a chain.</source>
        <translation>Đây là chính các lực kéo ấy lên trọng số, nối đuôi nhau thành một chuỗi.</translation>
    </message>
    <message>
        <source>Here each class is the wider one in some direction. Who wins far to the left?</source>
        <translation>Ở đây mỗi lớp rộng hơn theo một hướng nào đó. Lớp nào thắng ở xa bên trái?</translation>
    </message>
    <message>
        <source>Here each point has one feature $x$, and a label $y$ that is 0 or 1. The larger $x$ is, the more often the label is 1.</source>
        <translation>Ở đây mỗi điểm có một đặc trưng $x$ và một nhãn $y$ bằng 0 hoặc 1. $x$ càng lớn, nhãn càng hay bằng 1.</translation>
    </message>
    <message>
        <source>Here is texture, on the log-odds scale, where the model is a straight line. Another sample of tumours would give another line. Where would they differ most?</source>
        <translation>Đây là kết cấu (texture), trên thang log-odds, nơi mô hình là đường thẳng. Một mẫu khác sẽ cho đường khác. Chúng khác nhau nhiều nhất ở đâu?</translation>
    </message>
    <message>
        <source>Here the true log-odds is quadratic, but the model is linear. It grows ever surer of Class 1 where Class 0 has taken over again.</source>
        <translation>Ở đây log-odds thật là bậc hai, mà mô hình lại tuyến tính. Nó càng lúc càng tin vào Lớp 1 ở nơi Lớp 0 đã chiếm lại ưu thế.</translation>
    </message>
    <message>
        <source>Hide all</source>
        <translation>Ẩn tất cả</translation>
    </message>
    <message>
        <source>How steep can the sigmoid get?</source>
        <translation>Hàm sigmoid dốc nhất là bao nhiêu?</translation>
    </message>
    <message>
        <source>However many features there are, this one score passes through one sigmoid, and gives {{probe_p}}.</source>
        <translation>Dù có bao nhiêu đặc trưng, một điểm số này đi qua một sigmoid, và cho {{probe_p}}.</translation>
    </message>
    <message>
        <source>In practice we have only points, here {{cases}}. The true error is the share of mistakes on all possible points, and the Bayes boundary has the least.</source>
        <translation>Trong thực tế ta chỉ có dữ liệu, ở đây là {{cases}} điểm. Lỗi thật là tỉ lệ sai trên mọi điểm có thể có, và biên Bayes có lỗi thật nhỏ nhất.</translation>
    </message>
    <message>
        <source>In the hard step. The model claims certainty even in the gap, where it has seen nothing.</source>
        <translation>Đến hàm bậc thang. Mô hình chắc chắn tuyệt đối ngay cả trong khoảng trống, nơi nó chưa thấy gì.</translation>
    </message>
    <message>
        <source>Independent labels multiply</source>
        <translation>Các nhãn độc lập nên ta nhân lại</translation>
    </message>
    <message>
        <source>Insert a line above</source>
        <translation>Chèn một dòng phía trên</translation>
    </message>
    <message>
        <source>Insert a live number</source>
        <translation>Chèn giá trị</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>Hệ số chặn</translation>
    </message>
    <message>
        <source>Intervals and p are Wald’s. LR is the likelihood-ratio test of dropping a term.</source>
        <translation>Khoảng tin cậy (KTC) và p theo Wald. LR là kiểm định tỉ số hợp lý khi bỏ một số hạng.</translation>
    </message>
    <message>
        <source>It adds $w$ to the log-odds. In the ratio of the new odds to the old, everything else cancels.</source>
        <translation>Log-odds tăng thêm $w$. Trong tỉ số giữa odds mới và odds cũ, mọi thứ khác đều giản ước.</translation>
    </message>
    <message>
        <source>Its tails fall more slowly, so far enough out it always wins.</source>
        <translation>Đuôi của nó giảm chậm hơn, nên ra đủ xa thì nó luôn thắng.</translation>
    </message>
    <message>
        <source>Judge on</source>
        <translation>Đánh giá</translation>
    </message>
    <message>
        <source>Keep out of the fit, and score, the rows in which</source>
        <translation>Không khớp mà dành để đánh giá các hàng có</translation>
    </message>
    <message>
        <source>Let the costs choose</source>
        <translation>Để chi phí quyết định</translation>
    </message>
    <message>
        <source>Linear discriminant analysis (LDA) estimates the Gaussians, and puts them into the formulas.</source>
        <translation>Phân tích phân biệt tuyến tính (LDA) ước lượng các phân phối Gauss rồi thay vào công thức.</translation>
    </message>
    <message>
        <source>Lines are aligned at their equals signs. Strike a term out with \cancel, and colour it with \textcolor and a role: positive, negative or model.</source>
        <translation>Các dòng được gióng theo dấu bằng. Gạch một số hạng bằng \cancel, và tô màu bằng \textcolor cùng một vai trò: positive, negative hoặc model.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Liên kết</translation>
    </message>
    <message>
        <source>Log-likelihood: {value:.4f}</source>
        <translation>Log hàm hợp lý: {value:.4f}</translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation>Log-odds</translation>
    </message>
    <message>
        <source>Log-odds at the probe</source>
        <translation>Log-odds tại điểm dò</translation>
    </message>
    <message>
        <source>Log-odds of {outcome} against {base}:</source>
        <translation>Log-odds của {outcome} so với {base}:</translation>
    </message>
    <message>
        <source>Logistic noise draws exactly the sigmoid. Gaussian noise draws a rival, called probit.</source>
        <translation>Nhiễu logistic vẽ ra đúng hàm sigmoid. Nhiễu Gauss vẽ ra một đối thủ, gọi là probit.</translation>
    </message>
    <message>
        <source>Loss surface, over the weights w</source>
        <translation>Mặt mất mát, theo trọng số w</translation>
    </message>
    <message>
        <source>Loss surface, over the weights w′ of scaled features</source>
        <translation>Mặt mất mát, theo trọng số w′ sau chuẩn hóa</translation>
    </message>
    <message>
        <source>Lower “Penalty λ”, and the curve steepens.</source>
        <translation>Giảm “Mức phạt λ”, đường cong sẽ dốc hơn.</translation>
    </message>
    <message>
        <source>Lower “Penalty λ”.</source>
        <translation>Giảm “Mức phạt λ”.</translation>
    </message>
    <message>
        <source>Lower “Points”, and watch the lines part.</source>
        <translation>Giảm “Số điểm” và xem các đường tách ra.</translation>
    </message>
    <message>
        <source>Lower “Rate η” until the loss settles.</source>
        <translation>Giảm “Tốc độ η” đến khi mất mát ổn định.</translation>
    </message>
    <message>
        <source>Lower “Threshold” until it finds most of them.</source>
        <translation>Giảm “Ngưỡng” đến khi phát hiện được phần lớn.</translation>
    </message>
    <message>
        <source>Lower “Threshold”. Recall rises, and precision falls.</source>
        <translation>Giảm “Ngưỡng”. Độ nhạy tăng, độ chuẩn xác giảm.</translation>
    </message>
    <message>
        <source>Many features add up to one score</source>
        <translation>Nhiều đặc trưng cộng thành một điểm số</translation>
    </message>
    <message>
        <source>Mini-batch SGD sees just 8 random points a step, and jitters. Newton uses the curvature too.</source>
        <translation>SGD lô nhỏ mỗi bước chỉ xem 8 điểm ngẫu nhiên, nên dao động. Newton dùng cả độ cong.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Cực tiểu</translation>
    </message>
    <message>
        <source>Mirror image</source>
        <translation>Ảnh đối xứng</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Khuyết</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Số lỗi</translation>
    </message>
    <message>
        <source>Move “Threshold” both ways.</source>
        <translation>Đổi “Ngưỡng” theo cả hai chiều.</translation>
    </message>
    <message>
        <source>Move “Threshold”.</source>
        <translation>Đổi “Ngưỡng”.</translation>
    </message>
    <message>
        <source>Multiply by $1 - p$</source>
        <translation>Nhân với $1 - p$</translation>
    </message>
    <message>
        <source>Multiply the score by a number $k$, and the curve steepens. Here $k = {{steepness}}$. What shape does it take as $k$ grows?</source>
        <translation>Nhân điểm số với một số $k$ thì đường cong dốc hơn. Ở đây $k = {{steepness}}$. Khi $k$ tăng, nó tiến tới hình gì?</translation>
    </message>
    <message>
        <source>Name the log-odds</source>
        <translation>Đặt tên cho log-odds</translation>
    </message>
    <message>
        <source>Neither of the two classes can occur here.</source>
        <translation>Cả hai lớp đều không thể xuất hiện ở đây.</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Trang sau</translation>
    </message>
    <message>
        <source>No case with {where} is “{name}”.</source>
        <translation>Không trường hợp nào có {where} là “{name}”.</translation>
    </message>
    <message>
        <source>No formula gives the maximum likelihood weights, so we search. A model is a pair $(w, b)$: a curve on the left, a place on the right.</source>
        <translation>Không có công thức cho trọng số hợp lý cực đại, nên ta phải tìm. Mỗi mô hình là một cặp $(w, b)$: một đường cong bên trái, một vị trí bên phải.</translation>
    </message>
    <message>
        <source>No minimum: the loss falls for ever as the weights grow.</source>
        <translation>Không có cực tiểu: mất mát giảm mãi khi trọng số tăng.</translation>
    </message>
    <message>
        <source>No row has “{name}”, so it can have no coefficient. Leave the interaction out, or add a penalty.</source>
        <translation>Không hàng nào có “{name}”, nên nó không thể có hệ số. Hãy bỏ tương tác này, hoặc thêm mức phạt.</translation>
    </message>
    <message>
        <source>No row meets “{where}”.</source>
        <translation>Không hàng nào thỏa “{where}”.</translation>
    </message>
    <message>
        <source>No test rows</source>
        <translation>Không có hàng kiểm tra</translation>
    </message>
    <message>
        <source>No. $w = \Sigma^{-1}(\mu_1 - \mu_0)$ discounts the directions in which the points scatter widely.</source>
        <translation>Không. $w = \Sigma^{-1}(\mu_1 - \mu_0)$ coi nhẹ những hướng mà các điểm phân tán rộng.</translation>
    </message>
    <message>
        <source>No. $z = z_k - \log \sum_{j \neq k} e^{z_j}$ bends where the strongest other class changes.</source>
        <translation>Không. $z = z_k - \log \sum_{j \neq k} e^{z_j}$ uốn cong ở nơi lớp mạnh nhất trong số còn lại thay đổi.</translation>
    </message>
    <message>
        <source>No. A steeper model costs those points nothing, and all the others gain. This is quasi-separation.</source>
        <translation>Không. Mô hình dốc hơn không làm các điểm ấy mất thêm, còn mọi điểm khác được lợi. Đó là tách gần hoàn toàn.</translation>
    </message>
    <message>
        <source>No. Dividing by a positive number keeps the sign of every score. Being right and being calibrated are different things, so check both.</source>
        <translation>Không. Chia cho số dương giữ nguyên dấu mọi điểm số. Đoán đúng và hiệu chỉnh tốt là hai việc khác nhau, nên hãy kiểm tra cả hai.</translation>
    </message>
    <message>
        <source>No. It is 82.9% with this penalty and 82.8% with none.</source>
        <translation>Không. Nó là 82.9% với mức phạt này và 82.8% khi không phạt.</translation>
    </message>
    <message>
        <source>No. It shrinks with every point that we add. Compare the mean loss for a point instead, which is {{mean_loss}}.</source>
        <translation>Không. Cứ thêm một điểm là nó nhỏ đi. Hãy so mất mát trung bình mỗi điểm, ở đây là {{mean_loss}}.</translation>
    </message>
    <message>
        <source>No. The curve stays as it is, and only the place where we cut it moves.</source>
        <translation>Không. Đường cong giữ nguyên, chỉ chỗ ta cắt nó là dịch đi.</translation>
    </message>
    <message>
        <source>No. The odds go from 2 to 4 to 8, while the probability goes from 0.67 to 0.80 to 0.89.</source>
        <translation>Không. Odds đi từ 2 lên 4 rồi 8, còn xác suất đi từ 0.67 lên 0.80 rồi 0.89.</translation>
    </message>
    <message>
        <source>No. The step is flat on both sides, so a small change of the weights gives no hint.</source>
        <translation>Không. Hàm bậc thang nằm ngang ở cả hai phía, nên đổi trọng số một chút chẳng cho gợi ý gì.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Nhiễu</translation>
    </message>
    <message>
        <source>None will. Every term is multiplied by $e^c$, which cancels. So we may fix the first score at 0.</source>
        <translation>Không xác suất nào. Mọi số hạng đều nhân với $e^c$, rồi giản ước. Vậy có thể cố định điểm số đầu bằng 0.</translation>
    </message>
    <message>
        <source>None. The curve comes ever closer to 1, and never reaches it.</source>
        <translation>Không điểm số nào. Đường cong tiến mãi về 1 mà không bao giờ chạm tới.</translation>
    </message>
    <message>
        <source>Not very. Either class could have thrown it there, so the posterior returns to the prior.</source>
        <translation>Không chắc lắm. Lớp nào cũng có thể sinh ra nó, nên hậu nghiệm quay về tiên nghiệm.</translation>
    </message>
    <message>
        <source>Not while any class splits off: the weights grow for ever, despite the mistakes elsewhere. A best fit needs that class to overlap too, or a penalty.</source>
        <translation>Không, hễ còn một lớp tách riêng: trọng số tăng mãi dù nơi khác có lỗi. Muốn có nghiệm, lớp ấy cũng phải chồng lấn, hoặc cần mức phạt.</translation>
    </message>
    <message>
        <source>Not while the classes overlap. The threshold only trades one kind of mistake for the other.</source>
        <translation>Không, khi các lớp còn chồng lấn. Ngưỡng chỉ đánh đổi loại sai lầm này lấy loại kia.</translation>
    </message>
    <message>
        <source>Now each class has its own variance $s_k^2$. Will the log-odds still be straight?</source>
        <translation>Giờ mỗi lớp có phương sai riêng $s_k^2$. Log-odds có còn thẳng không?</translation>
    </message>
    <message>
        <source>Now fit both. Among tumours of equal concavity, the curve for smoothness no longer rises. Its coefficient is {{w[mean smoothness]}}, with an interval from {{w_low[mean smoothness]}} to {{w_high[mean smoothness]}}.</source>
        <translation>Giờ khớp cả hai. Ở các khối u cùng độ lõm, đường cong của độ nhẵn không còn đi lên. Hệ số của nó là {{w[mean smoothness]}}, với khoảng tin cậy từ {{w_low[mean smoothness]}} đến {{w_high[mean smoothness]}}.</translation>
    </message>
    <message>
        <source>Now let the bells be Gaussian, with means $\mu_k$ and one variance $s^2$. The logarithm $a_k$ of each is a parabola.</source>
        <translation>Giờ cho các hình chuông là Gauss, với kỳ vọng $\mu_k$ và chung phương sai $s^2$. Logarit $a_k$ của mỗi chuông là một parabol.</translation>
    </message>
    <message>
        <source>Null deviance: {value:.4f}</source>
        <translation>Deviance của mô hình rỗng: {value:.4f}</translation>
    </message>
    <message>
        <source>Null deviance: {value:.4f} on {df:,} degrees of freedom</source>
        <translation>Deviance của mô hình rỗng: {value:.4f} với {df:,} bậc tự do</translation>
    </message>
    <message>
        <source>Number of cases</source>
        <translation>Số trường hợp</translation>
    </message>
    <message>
        <source>One formula covers both classes: the cross-entropy is $\ell = \operatorname{softplus}(z) - yz$. Where on these curves will the ringed point lie?</source>
        <translation>Một công thức cho cả hai lớp: entropy chéo là $\ell = \operatorname{softplus}(z) - yz$. Điểm được khoanh sẽ nằm ở đâu trên các đường này?</translation>
    </message>
    <message>
        <source>One point of Class 1 lies far out, on the correct side. Should it move the boundary?</source>
        <translation>Một điểm của Lớp 1 nằm rất xa, ở đúng phía. Nó có nên làm dời biên không?</translation>
    </message>
    <message>
        <source>One point’s loss</source>
        <translation>Mất mát của một điểm</translation>
    </message>
    <message>
        <source>P = ½ at {value}</source>
        <translation>P = ½ tại {value}</translation>
    </message>
    <message>
        <source>P({name} | either)</source>
        <translation>P({name} | một trong hai)</translation>
    </message>
    <message>
        <source>Page Down goes on, and F5 presents.</source>
        <translation>Page Down để đi tiếp, F5 để trình chiếu.</translation>
    </message>
    <message>
        <source>Press P to play.</source>
        <translation>Nhấn P để chạy.</translation>
    </message>
    <message>
        <source>Press P to train on.</source>
        <translation>Nhấn P để huấn luyện tiếp.</translation>
    </message>
    <message>
        <source>Press P.</source>
        <translation>Nhấn P.</translation>
    </message>
    <message>
        <source>Press P. The line soon settles, but the pale band of doubt keeps narrowing.</source>
        <translation>Nhấn P. Đường thẳng sớm đứng yên, nhưng dải nhạt lưỡng lự cứ hẹp dần.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Trang trước</translation>
    </message>
    <message>
        <source>R: the penalty’s Hessian</source>
        <translation>R: Hessian của số hạng phạt</translation>
    </message>
    <message>
        <source>ROC and confusion</source>
        <translation>ROC và nhầm lẫn</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>Đường ROC</translation>
    </message>
    <message>
        <source>ROC curve and confusion matrix</source>
        <translation>Đường ROC và ma trận nhầm lẫn</translation>
    </message>
    <message>
        <source>Raise “Points” to 1000.</source>
        <translation>Tăng “Số điểm” lên 1000.</translation>
    </message>
    <message>
        <source>Raise “Spread s₁” to 2. The log-odds straightens.</source>
        <translation>Tăng “Độ lệch s₁” lên 2. Log-odds thẳng lại.</translation>
    </message>
    <message>
        <source>Raise “Steepness k” as far as it goes.</source>
        <translation>Tăng “Độ dốc k” lên hết cỡ.</translation>
    </message>
    <message>
        <source>Residual deviance: {value:.4f}</source>
        <translation>Deviance phần dư: {value:.4f}</translation>
    </message>
    <message>
        <source>Residual deviance: {value:.4f} on {df:,} degrees of freedom</source>
        <translation>Deviance phần dư: {value:.4f} với {df:,} bậc tự do</translation>
    </message>
    <message>
        <source>Scaling up $w$ and $b$ together leaves the line in place, and makes the model surer. Points on the correct side gain, and the others pay.</source>
        <translation>Nhân cả $w$ và $b$ lên thì đường thẳng đứng yên, còn mô hình chắc chắn hơn. Điểm ở đúng phía được lợi, các điểm khác trả giá.</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Điểm số</translation>
    </message>
    <message>
        <source>Score of a class</source>
        <translation>Điểm số của một lớp</translation>
    </message>
    <message>
        <source>Score z</source>
        <translation>Điểm số z</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Điểm số</translation>
    </message>
    <message>
        <source>Set “Degree” to 2.</source>
        <translation>Đặt “Bậc” là 2.</translation>
    </message>
    <message>
        <source>Set “Prior” to 0.5. A boundary opens around Class 1.</source>
        <translation>Đặt “Tiên nghiệm” là 0.5. Một biên mở ra quanh Lớp 1.</translation>
    </message>
    <message>
        <source>Set “Prior” to 0.5. The line slides without turning.</source>
        <translation>Đặt “Tiên nghiệm” là 0.5. Đường thẳng trượt mà không xoay.</translation>
    </message>
    <message>
        <source>Set “Threshold” where the two costs are equal.</source>
        <translation>Đặt “Ngưỡng” ở nơi hai chi phí bằng nhau.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Thiết lập</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Tô nền</translation>
    </message>
    <message>
        <source>Shape and prior</source>
        <translation>Hình dạng và tiên nghiệm</translation>
    </message>
    <message>
        <source>Share of positives</source>
        <translation>Tỉ lệ lớp dương</translation>
    </message>
    <message>
        <source>Share of the summed loss</source>
        <translation>Tỉ trọng trong tổng mất mát</translation>
    </message>
    <message>
        <source>Skipped, and not listed here: {rows:,} more</source>
        <translation>Bị bỏ qua nhưng không liệt kê ở đây: {rows:,} hàng nữa</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Lát cắt</translation>
    </message>
    <message>
        <source>Slide the bell across, and toss the coins</source>
        <translation>Trượt hình chuông qua và tung đồng xu</translation>
    </message>
    <message>
        <source>Slides as a PDF…</source>
        <translation>Trang chiếu dạng PDF…</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Độ dốc</translation>
    </message>
    <message>
        <source>Slope at the marker</source>
        <translation>Độ dốc tại con trỏ</translation>
    </message>
    <message>
        <source>Slope of the curve</source>
        <translation>Độ dốc của đường cong</translation>
    </message>
    <message>
        <source>So far we have assumed that the log-odds is linear. To see why it might be, we ask where the points come from.</source>
        <translation>Đến giờ ta vẫn giả định log-odds là tuyến tính. Để hiểu vì sao, hãy hỏi các điểm từ đâu mà ra.</translation>
    </message>
    <message>
        <source>So it multiplies the odds by {{odds_ratio[mean texture]}}, the odds ratio. Its confidence interval runs from {{odds_ratio_low[mean texture]}} to {{odds_ratio_high[mean texture]}}.</source>
        <translation>Vậy odds được nhân với {{odds_ratio[mean texture]}}, là tỉ số odds. Khoảng tin cậy của nó là từ {{odds_ratio_low[mean texture]}} đến {{odds_ratio_high[mean texture]}}.</translation>
    </message>
    <message>
        <source>Softplus</source>
        <translation>Softplus</translation>
    </message>
    <message>
        <source>Softplus is the shape of the loss</source>
        <translation>Mất mát có dạng softplus</translation>
    </message>
    <message>
        <source>Solve for $p$</source>
        <translation>Giải ra $p$</translation>
    </message>
    <message>
        <source>Solving for the probability gives the sigmoid</source>
        <translation>Giải ra xác suất, ta được hàm sigmoid</translation>
    </message>
    <message>
        <source>Some points have been added, changed or erased by hand.</source>
        <translation>Một số điểm đã được thêm, sửa hoặc xóa bằng tay.</translation>
    </message>
    <message>
        <source>Squared error</source>
        <translation>Lỗi bình phương</translation>
    </message>
    <message>
        <source>Squared error through the sigmoid goes flat too, just where the model is confidently wrong.</source>
        <translation>Lỗi bình phương qua sigmoid cũng nằm ngang, đúng ở nơi mô hình tự tin mà sai.</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Sai số chuẩn</translation>
    </message>
    <message>
        <source>Standard errors</source>
        <translation>Sai số chuẩn</translation>
    </message>
    <message>
        <source>Standard errors and odds ratios</source>
        <translation>Sai số chuẩn và tỉ số odds</translation>
    </message>
    <message>
        <source>Subtracting now leaves some of the bend.</source>
        <translation>Phép trừ giờ để lại một phần độ cong.</translation>
    </message>
    <message>
        <source>Successes and failures are two classes already, so there is no rest.</source>
        <translation>Thành công và thất bại đã là hai lớp, nên không có phần còn lại.</translation>
    </message>
    <message>
        <source>Successes in groups</source>
        <translation>Số thành công theo nhóm</translation>
    </message>
    <message>
        <source>Summed cross-entropy</source>
        <translation>Tổng entropy chéo</translation>
    </message>
    <message>
        <source>Summed cross-entropy of the exact fit</source>
        <translation>Tổng entropy chéo của nghiệm chính xác</translation>
    </message>
    <message>
        <source>Suppose that a missed illness costs 9 times as much as a false alarm.</source>
        <translation>Giả sử bỏ sót một ca bệnh tốn gấp 9 lần một báo động giả.</translation>
    </message>
    <message>
        <source>Suppose that we add the same number $c$ to every score. Which probabilities will change?</source>
        <translation>Giả sử ta cộng cùng một số $c$ vào mọi điểm số. Xác suất nào sẽ đổi?</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Bảng</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Mẫu có sẵn</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Các số hạng</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Kiểm tra</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Cỡ chữ</translation>
    </message>
    <message>
        <source>The area beyond the threshold is the probability of Class 1.</source>
        <translation>Diện tích vượt ngưỡng là xác suất của Lớp 1.</translation>
    </message>
    <message>
        <source>The area under it, {{auc}}, is the chance that a positive case outscores a negative one.</source>
        <translation>Diện tích bên dưới, {{auc}}, là xác suất một ca dương có điểm số cao hơn một ca âm.</translation>
    </message>
    <message>
        <source>The ball is the mean z of {name}.</source>
        <translation>Viên bi là z trung bình của {name}.</translation>
    </message>
    <message>
        <source>The band is a 95% confidence interval. It is narrowest in the crowd of tumours, and widens steadily away from it.</source>
        <translation>Dải này là khoảng tin cậy 95%. Nó hẹp nhất ở nơi có nhiều khối u, và rộng dần khi ra xa.</translation>
    </message>
    <message>
        <source>The band says how sure the curve is</source>
        <translation>Dải tin cậy cho biết đường cong chắc đến đâu</translation>
    </message>
    <message>
        <source>The cases that a row stands for</source>
        <translation>Số trường hợp ứng với mỗi hàng</translation>
    </message>
    <message>
        <source>The chain rule brings in the sigmoid’s slope</source>
        <translation>Quy tắc dây chuyền đưa độ dốc sigmoid vào</translation>
    </message>
    <message>
        <source>The class to shape</source>
        <translation>Lớp cần chỉnh hình dạng</translation>
    </message>
    <message>
        <source>The confident mistakes do. Points that are confidently right hardly pull at all.</source>
        <translation>Những điểm tự tin mà sai. Điểm tự tin mà đúng thì hầu như không kéo.</translation>
    </message>
    <message>
        <source>The confusion matrix counts the cases by their actual and their predicted class. The mistakes are red.</source>
        <translation>Ma trận nhầm lẫn đếm các ca theo lớp thực tế và lớp dự đoán. Các ca sai có màu đỏ.</translation>
    </message>
    <message>
        <source>The encoding {encoding} is a guess.</source>
        <translation>Bảng mã {encoding} chỉ là phỏng đoán.</translation>
    </message>
    <message>
        <source>The equation is too long for this figure. The fit summary has it all.</source>
        <translation>Phương trình quá dài so với hình này. Bản tóm tắt mô hình có đầy đủ.</translation>
    </message>
    <message>
        <source>The exponential takes us from the log-odds back to the odds.</source>
        <translation>Hàm mũ đưa ta từ log-odds trở về odds.</translation>
    </message>
    <message>
        <source>The feature that runs across</source>
        <translation>Đặc trưng trên trục ngang</translation>
    </message>
    <message>
        <source>The figures below are those of the limiting classifier.</source>
        <translation>Các số liệu dưới đây là của bộ phân loại giới hạn.</translation>
    </message>
    <message>
        <source>The figure’s name must end in .png, .svg or .pdf.</source>
        <translation>Tên hình phải có đuôi .png, .svg hoặc .pdf.</translation>
    </message>
    <message>
        <source>The first column is taken for an ID, and is left out.</source>
        <translation>Cột đầu tiên được coi là mã định danh và bị bỏ qua.</translation>
    </message>
    <message>
        <source>The fit</source>
        <translation>Mô hình đã khớp</translation>
    </message>
    <message>
        <source>The fit did not converge. Lower the degree or add a penalty.</source>
        <translation>Phép khớp không hội tụ. Hãy giảm bậc hoặc thêm mức phạt.</translation>
    </message>
    <message>
        <source>The fit did not converge. The value {value} in “{name}” lies far from the others: check it, or lower the degree.</source>
        <translation>Phép khớp không hội tụ. Giá trị {value} trong “{name}” nằm rất xa các giá trị khác: hãy kiểm tra lại, hoặc giảm bậc.</translation>
    </message>
    <message>
        <source>The fitted model</source>
        <translation>Mô hình đã khớp</translation>
    </message>
    <message>
        <source>The gradient adds up error times feature over all the points.</source>
        <translation>Gradient là tổng của sai số nhân đặc trưng trên mọi điểm.</translation>
    </message>
    <message>
        <source>The gradient describes only the ground underfoot. What happens if the learning rate is very high?</source>
        <translation>Gradient chỉ mô tả mặt đất ngay dưới chân. Nếu tốc độ học rất cao thì sao?</translation>
    </message>
    <message>
        <source>The gradient of the cross-entropy</source>
        <translation>Gradient của entropy chéo</translation>
    </message>
    <message>
        <source>The higher a tumour’s smoothness value, the more often it is malignant. Alone, the coefficient is {{w[mean smoothness]}}.</source>
        <translation>Giá trị độ nhẵn (smoothness) càng cao, khối u càng hay ác tính. Xét riêng, hệ số là {{w[mean smoothness]}}.</translation>
    </message>
    <message>
        <source>The highest score is the most probable class.</source>
        <translation>Lớp có điểm số cao nhất là lớp có xác suất cao nhất.</translation>
    </message>
    <message>
        <source>The hollow dots show the fit before, {changes}.</source>
        <translation>Các chấm rỗng là mô hình trước đó, {changes}.</translation>
    </message>
    <message>
        <source>The label is guessed to be “{label}”. Other candidates: {others}.</source>
        <translation>Nhãn được đoán là “{label}”. Các khả năng khác: {others}.</translation>
    </message>
    <message>
        <source>The labels are 0 and 1. Why not fit a straight line to them, by least squares?</source>
        <translation>Các nhãn là 0 và 1. Sao không khớp một đường thẳng với chúng, bằng bình phương (BP) tối thiểu?</translation>
    </message>
    <message>
        <source>The likelihood is {{likelihood}}, and the summed loss is {{loss}}. As one rises, the other falls.</source>
        <translation>Hàm hợp lý là {{likelihood}}, tổng mất mát là {{loss}}. Cái này tăng thì cái kia giảm.</translation>
    </message>
    <message>
        <source>The likelihood keeps rising as the coefficients grow, so no finite fit exists. An L2 penalty gives a finite one.</source>
        <translation>Hàm hợp lý tăng mãi khi các hệ số lớn dần, nên không có nghiệm hữu hạn. Mức phạt L2 sẽ cho nghiệm hữu hạn.</translation>
    </message>
    <message>
        <source>The line has left [0, 1].</source>
        <translation>Đường thẳng đã ra khỏi [0, 1].</translation>
    </message>
    <message>
        <source>The line predicts values below 0 and above 1, which are not probabilities.</source>
        <translation>Đường thẳng dự đoán cả giá trị dưới 0 và trên 1, vốn không phải xác suất.</translation>
    </message>
    <message>
        <source>The log of its ratio to the rest</source>
        <translation>Log của tỉ số với phần còn lại</translation>
    </message>
    <message>
        <source>The log of prior times density is quadratic</source>
        <translation>Log của tiên nghiệm nhân mật độ là hàm bậc hai</translation>
    </message>
    <message>
        <source>The log of their ratio</source>
        <translation>Log của tỉ số</translation>
    </message>
    <message>
        <source>The log scale shows how far gradient descent still is above the minimum. Its rivals are stochastic gradient descent (SGD) and Newton’s method.</source>
        <translation>Thang log cho thấy hạ gradient còn cách cực tiểu bao xa. Hai đối thủ của nó là hạ gradient ngẫu nhiên (SGD) và phương pháp Newton.</translation>
    </message>
    <message>
        <source>The log-odds $\log(p/(1 - p))$ can be any number, and treats yes and no alike. At last a linear score can fill the scale.</source>
        <translation>Log-odds $\log(p/(1 - p))$ có thể là số bất kỳ, và đối xứng giữa hai khả năng. Giờ điểm số tuyến tính đã phủ kín được thang đo.</translation>
    </message>
    <message>
        <source>The log-odds is $a_1 - a_0$, and the squares cancel</source>
        <translation>Log-odds là $a_1 - a_0$; các bình phương triệt tiêu</translation>
    </message>
    <message>
        <source>The log-odds is $a_1 - a_0$, and the squares differ</source>
        <translation>Log-odds là $a_1 - a_0$; các bình phương khác nhau</translation>
    </message>
    <message>
        <source>The log-odds is a straight line</source>
        <translation>Log-odds là một đường thẳng</translation>
    </message>
    <message>
        <source>The log-odds is linear, so the boundary $z = 0$ is a straight line.</source>
        <translation>Log-odds tuyến tính, nên biên $z = 0$ là một đường thẳng.</translation>
    </message>
    <message>
        <source>The log-odds is straight, which is exactly what logistic regression assumes.</source>
        <translation>Log-odds là đường thẳng, đúng như hồi quy logistic giả định.</translation>
    </message>
    <message>
        <source>The log-odds is the gap between them. Subtracting removes the bend.</source>
        <translation>Log-odds là khoảng chênh giữa chúng. Phép trừ khử hết độ cong.</translation>
    </message>
    <message>
        <source>The log-odds is the score</source>
        <translation>Log-odds là điểm số</translation>
    </message>
    <message>
        <source>The logarithm makes it a sum</source>
        <translation>Logarit biến tích thành tổng</translation>
    </message>
    <message>
        <source>The logarithm turns the likelihood into a sum</source>
        <translation>Logarit biến hàm hợp lý thành một tổng</translation>
    </message>
    <message>
        <source>The logarithm turns the product into a sum, and brings the exponents down. It keeps the order, so the best curve is still the best.</source>
        <translation>Logarit biến tích thành tổng và hạ số mũ xuống. Nó giữ thứ tự, nên đường cong tốt nhất vẫn là tốt nhất.</translation>
    </message>
    <message>
        <source>The logarithms are still parabolas, but the narrower class bends more.</source>
        <translation>Các logarit vẫn là parabol, nhưng lớp hẹp hơn thì cong hơn.</translation>
    </message>
    <message>
        <source>The logit</source>
        <translation>Hàm logit</translation>
    </message>
    <message>
        <source>The logit undoes the sigmoid</source>
        <translation>Logit là hàm ngược của sigmoid</translation>
    </message>
    <message>
        <source>The loss is now {{mean_loss}}. The first steps gain the most.</source>
        <translation>Mất mát hiện là {{mean_loss}}. Những bước đầu lợi nhiều nhất.</translation>
    </message>
    <message>
        <source>The loss of one positive point</source>
        <translation>Mất mát của một điểm dương</translation>
    </message>
    <message>
        <source>The marker’s share of the way along the slice</source>
        <translation>Vị trí tương đối của con trỏ trên lát cắt</translation>
    </message>
    <message>
        <source>The matrix $A$ decides its kind. Class 1 is narrower in every direction, so it gets an ellipse.</source>
        <translation>Ma trận $A$ quyết định loại conic. Lớp 1 hẹp hơn theo mọi hướng, nên được một elip bao quanh.</translation>
    </message>
    <message>
        <source>The mean gap from the diagonal is the calibration error, here {{calibration_error}}.</source>
        <translation>Độ lệch trung bình so với đường chéo là sai số hiệu chỉnh, ở đây là {{calibration_error}}.</translation>
    </message>
    <message>
        <source>The means set the weight</source>
        <translation>Các kỳ vọng quyết định trọng số</translation>
    </message>
    <message>
        <source>The model holds the other features at the probe; the observed shares do not.</source>
        <translation>Mô hình giữ các đặc trưng khác tại điểm dò; tỉ lệ quan sát thì không.</translation>
    </message>
    <message>
        <source>The model that is shown beside logistic regression</source>
        <translation>Mô hình được hiện cạnh hồi quy logistic</translation>
    </message>
    <message>
        <source>The model to judge</source>
        <translation>Mô hình cần đánh giá</translation>
    </message>
    <message>
        <source>The models compared</source>
        <translation>So sánh các mô hình</translation>
    </message>
    <message>
        <source>The nearest sigmoid to probit</source>
        <translation>Sigmoid gần probit nhất</translation>
    </message>
    <message>
        <source>The noise’s bell</source>
        <translation>Hình chuông của nhiễu</translation>
    </message>
    <message>
        <source>The noisy score $z + \varepsilon$ lands somewhere under this bell, on either side of the threshold.</source>
        <translation>Điểm số có nhiễu $z + \varepsilon$ rơi vào đâu đó dưới hình chuông này, ở bên này hoặc bên kia ngưỡng.</translation>
    </message>
    <message>
        <source>The observed shares rise with both features. But the two go together, so each may be borrowing the other’s effect.</source>
        <translation>Tỉ lệ quan sát tăng theo cả hai đặc trưng. Nhưng chúng đi cùng nhau, nên cái này có thể đang mượn ảnh hưởng của cái kia.</translation>
    </message>
    <message>
        <source>The odds $p/(1 - p)$ say how many times likelier yes is than no. They have no ceiling.</source>
        <translation>Odds $p/(1 - p)$ cho biết khả năng xảy ra gấp mấy lần không xảy ra. Odds không bị chặn trên.</translation>
    </message>
    <message>
        <source>The rows stand for {cases:,} cases.</source>
        <translation>Các hàng ứng với {cases:,} trường hợp.</translation>
    </message>
    <message>
        <source>The rows that Calibration scores</source>
        <translation>Các hàng được đánh giá ở Hiệu chỉnh</translation>
    </message>
    <message>
        <source>The rows that the model is judged on</source>
        <translation>Các hàng dùng để đánh giá mô hình</translation>
    </message>
    <message>
        <source>The rows to score, not fit</source>
        <translation>Các hàng chỉ để đánh giá, không khớp</translation>
    </message>
    <message>
        <source>The rows to use</source>
        <translation>Các hàng được dùng</translation>
    </message>
    <message>
        <source>The same at every $x$</source>
        <translation>Như nhau tại mọi $x$</translation>
    </message>
    <message>
        <source>The same curve, and poor precision</source>
        <translation>Vẫn đường cong ấy, mà độ chuẩn xác thấp</translation>
    </message>
    <message>
        <source>The same holds in the plane</source>
        <translation>Trong mặt phẳng cũng vậy</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Điểm số</translation>
    </message>
    <message>
        <source>The score at which curves are read</source>
        <translation>Điểm số tại đó đọc các đường cong</translation>
    </message>
    <message>
        <source>The score before the noise</source>
        <translation>Điểm số trước khi thêm nhiễu</translation>
    </message>
    <message>
        <source>The score that descent starts from</source>
        <translation>Điểm số nơi hạ gradient bắt đầu</translation>
    </message>
    <message>
        <source>The score, term by term</source>
        <translation>Điểm số, theo từng số hạng</translation>
    </message>
    <message>
        <source>The second feature</source>
        <translation>Đặc trưng thứ hai</translation>
    </message>
    <message>
        <source>The sigmoid $\sigma(z) = 1/(1 + e^{-z})$ rises smoothly from left to right. It turns every score into a probability, which is between 0 and 1.</source>
        <translation>Hàm sigmoid $\sigma(z) = 1/(1 + e^{-z})$ tăng trơn từ trái sang phải. Nó biến mọi điểm số thành một xác suất, nằm giữa 0 và 1.</translation>
    </message>
    <message>
        <source>The sigmoid and its relatives</source>
        <translation>Hàm sigmoid và các hàm liên quan</translation>
    </message>
    <message>
        <source>The sigmoid appears by itself.</source>
        <translation>Hàm sigmoid tự xuất hiện.</translation>
    </message>
    <message>
        <source>The sigmoid follows the same trend, and never leaves the range.</source>
        <translation>Hàm sigmoid theo cùng xu hướng, mà không bao giờ ra khỏi khoảng ấy.</translation>
    </message>
    <message>
        <source>The sigmoid has a slope to learn from</source>
        <translation>Hàm sigmoid có độ dốc để học</translation>
    </message>
    <message>
        <source>The sigmoid is a step seen through noise</source>
        <translation>Hàm sigmoid là bậc thang nhìn qua nhiễu</translation>
    </message>
    <message>
        <source>The sigmoid is softmax for two classes.</source>
        <translation>Hàm sigmoid là softmax cho hai lớp.</translation>
    </message>
    <message>
        <source>The sigmoid makes a soft decision</source>
        <translation>Hàm sigmoid quyết định mềm</translation>
    </message>
    <message>
        <source>The sigmoid takes the log-odds {{z}} to the probability {{p}}. What does the way back look like?</source>
        <translation>Hàm sigmoid đưa log-odds {{z}} thành xác suất {{p}}. Chiều ngược lại trông thế nào?</translation>
    </message>
    <message>
        <source>The sigmoid’s tail is {ratio} times the rival’s.</source>
        <translation>Hàm sigmoid có đuôi gấp {ratio} lần đối thủ.</translation>
    </message>
    <message>
        <source>The simplest rule answers by the sign of the score. This is the step $H(z)$: it is 1 for $z &gt; 0$, and 0 otherwise.</source>
        <translation>Quy tắc đơn giản nhất là xét dấu của điểm số. Đó là hàm bậc thang $H(z)$: bằng 1 khi $z &gt; 0$, còn lại bằng 0.</translation>
    </message>
    <message>
        <source>The size of the noise</source>
        <translation>Độ lớn của nhiễu</translation>
    </message>
    <message>
        <source>The slope is at most $1/4$. Two factors with a fixed sum have their greatest product when they are equal, which is at $z = 0$.</source>
        <translation>Độ dốc tối đa là $1/4$. Hai thừa số có tổng không đổi thì tích lớn nhất khi chúng bằng nhau, tức tại $z = 0$.</translation>
    </message>
    <message>
        <source>The slope is the product of the two classes’ probabilities. It fades as the model grows sure.</source>
        <translation>Độ dốc là tích xác suất của hai lớp. Mô hình càng chắc chắn, nó càng nhỏ.</translation>
    </message>
    <message>
        <source>The slope of softplus is the sigmoid. At the marker, its slope and the sigmoid’s height are both {{p}}.</source>
        <translation>Độ dốc của softplus là sigmoid. Tại con trỏ, độ dốc ấy và độ cao của sigmoid đều bằng {{p}}.</translation>
    </message>
    <message>
        <source>The slope of the sigmoid</source>
        <translation>Độ dốc của hàm sigmoid</translation>
    </message>
    <message>
        <source>The spreads along $x_1$ are equal, so that square cancels. Only $x_2^2$ survives.</source>
        <translation>Độ lệch theo $x_1$ bằng nhau, nên bình phương ấy triệt tiêu. Chỉ còn $x_2^2$.</translation>
    </message>
    <message>
        <source>The step is the sigmoid’s limit</source>
        <translation>Hàm bậc thang là giới hạn của sigmoid</translation>
    </message>
    <message>
        <source>The step makes a hard decision</source>
        <translation>Hàm bậc thang quyết định cứng</translation>
    </message>
    <message>
        <source>The steps as a GIF…</source>
        <translation>Các bước dạng GIF…</translation>
    </message>
    <message>
        <source>The two factors sum to 1</source>
        <translation>Hai thừa số có tổng bằng 1</translation>
    </message>
    <message>
        <source>The weights move $p$ through the score $z$, and the sigmoid’s slope cancels the denominator.</source>
        <translation>Trọng số làm đổi $p$ thông qua điểm số $z$, và độ dốc của sigmoid giản ước với mẫu số.</translation>
    </message>
    <message>
        <source>These means differ only in $x_1$. Will the best boundary be upright?</source>
        <translation>Hai kỳ vọng này chỉ khác nhau ở $x_1$. Biên tốt nhất có thẳng đứng không?</translation>
    </message>
    <message>
        <source>These rows are all of one kind.</source>
        <translation>Các hàng này đều cùng một loại.</translation>
    </message>
    <message>
        <source>These terms split them off: {terms}.</source>
        <translation>Các số hạng tách chúng ra: {terms}.</translation>
    </message>
    <message>
        <source>They are squeezed between odds of 0 and 1. The odds still have a floor, and the scale is lopsided.</source>
        <translation>Chúng bị dồn vào khoảng odds từ 0 đến 1. Odds vẫn bị chặn dưới, và thang đo bị lệch.</translation>
    </message>
    <message>
        <source>They are the sigmoid’s, swapped. The logit takes the open interval $(0, 1)$ onto the whole real line.</source>
        <translation>Chính là của sigmoid, nhưng đổi chỗ. Logit đưa khoảng mở $(0, 1)$ lên toàn trục số thực.</translation>
    </message>
    <message>
        <source>They part in the tails, where probit is far more certain.</source>
        <translation>Chúng tách nhau ở đuôi, nơi probit chắc chắn hơn nhiều.</translation>
    </message>
    <message>
        <source>They would make the stray point cost even more. Cross-entropy lets a model be only as sure as the data allow.</source>
        <translation>Vì điểm lạc sẽ còn mất nhiều hơn. Entropy chéo chỉ cho mô hình chắc chắn đến mức dữ liệu cho phép.</translation>
    </message>
    <message>
        <source>This ARFF file has no @data line.</source>
        <translation>Tệp ARFF này không có dòng @data.</translation>
    </message>
    <message>
        <source>This is not the exact fit, so it has no band.</source>
        <translation>Đây không phải nghiệm chính xác nên không có dải tin cậy.</translation>
    </message>
    <message>
        <source>This is the likelihood</source>
        <translation>Đây là hàm hợp lý</translation>
    </message>
    <message>
        <source>This is the sigmoid</source>
        <translation>Đây là hàm sigmoid</translation>
    </message>
    <message>
        <source>This is the sigmoid. We did not choose it for its shape: it follows from linear log-odds.</source>
        <translation>Đây là hàm sigmoid. Ta không chọn nó vì hình dáng: nó là hệ quả của log-odds tuyến tính.</translation>
    </message>
    <message>
        <source>This is training step {{training_step}}. Descent starts from zero weights, and finds the boundary long before it finds the right steepness.</source>
        <translation>Đây là bước huấn luyện {{training_step}}. Hạ gradient xuất phát từ trọng số bằng không, và tìm ra biên rất lâu trước khi tìm đúng độ dốc.</translation>
    </message>
    <message>
        <source>Thresholds and rare classes</source>
        <translation>Ngưỡng và lớp hiếm</translation>
    </message>
    <message>
        <source>Tick “Scale the features”, and descent arrives.</source>
        <translation>Chọn “Chuẩn hóa đặc trưng”, thuật toán sẽ tới đích.</translation>
    </message>
    <message>
        <source>Unlike the step, the sigmoid has a slope $\sigma&apos;(z)$ everywhere. Where do you expect it to be steepest?</source>
        <translation>Khác với hàm bậc thang, hàm sigmoid có độ dốc $\sigma&apos;(z)$ ở mọi nơi. Theo bạn, nó dốc nhất ở đâu?</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Giá trị</translation>
    </message>
    <message>
        <source>Value of a feature</source>
        <translation>Giá trị của một đặc trưng</translation>
    </message>
    <message>
        <source>Waiting times often have exponential densities, which look nothing like bells. Will the log-odds be straight?</source>
        <translation>Thời gian chờ thường có phân phối mũ, chẳng giống hình chuông chút nào. Log-odds có thẳng không?</translation>
    </message>
    <message>
        <source>Wald’s p</source>
        <translation>Giá trị p theo Wald</translation>
    </message>
    <message>
        <source>We assume that the labels are independent. Then the probability of them all is the product of the sticks.</source>
        <translation>Ta giả định các nhãn độc lập. Khi đó xác suất của tất cả là tích các vạch.</translation>
    </message>
    <message>
        <source>We clear the fraction, and $p$ is on both sides.</source>
        <translation>Khử mẫu số, ta có $p$ ở cả hai vế.</translation>
    </message>
    <message>
        <source>We could just count mistakes. But that loss is flat, so it has no slope to follow.</source>
        <translation>Ta có thể chỉ đếm số lỗi. Nhưng mất mát ấy nằm ngang, không có độ dốc để đi theo.</translation>
    </message>
    <message>
        <source>We make one assumption: the log-odds is the linear score $z = w^T x + b$. What is the probability then?</source>
        <translation>Ta chỉ giả định một điều: log-odds là điểm số tuyến tính $z = w^T x + b$. Khi đó xác suất bằng bao nhiêu?</translation>
    </message>
    <message>
        <source>We would rather have a probability than a verdict. How probable is Class 1 at each score? Sketch the curve that you expect.</source>
        <translation>Ta muốn một xác suất hơn là một phán quyết. Ở mỗi điểm số, Lớp 1 có xác suất bao nhiêu? Hãy phác đường cong bạn dự đoán.</translation>
    </message>
    <message>
        <source>Weight, high end of the 95% interval</source>
        <translation>Trọng số, cận trên khoảng tin cậy 95%</translation>
    </message>
    <message>
        <source>Weight, low end of the 95% interval</source>
        <translation>Trọng số, cận dưới khoảng tin cậy 95%</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Trọng số</translation>
    </message>
    <message>
        <source>What a weight does to the odds</source>
        <translation>Trọng số tác động thế nào đến odds</translation>
    </message>
    <message>
        <source>What happens to the chain there?</source>
        <translation>Ở đó chuỗi sẽ ra sao?</translation>
    </message>
    <message>
        <source>What if the classes are not Gaussian?</source>
        <translation>Nếu các lớp không phải Gauss thì sao?</translation>
    </message>
    <message>
        <source>What is left is a quadratic</source>
        <translation>Còn lại một hàm bậc hai</translation>
    </message>
    <message>
        <source>What is left is a straight line</source>
        <translation>Còn lại một hàm bậc nhất</translation>
    </message>
    <message>
        <source>What is left is the error $p - y$. Each point pulls the curve towards its own label.</source>
        <translation>Chỉ còn lại sai số $p - y$. Mỗi điểm kéo đường cong về phía nhãn của mình.</translation>
    </message>
    <message>
        <source>What remains is $\sum_i (p_i - y_i)\,x_i$, the gradient. At the best fit these pulls balance.</source>
        <translation>Còn lại $\sum_i (p_i - y_i)\,x_i$, chính là gradient. Tại nghiệm tốt nhất, các lực kéo này cân bằng.</translation>
    </message>
    <message>
        <source>When the points lie far from the origin, a change in $w$ is nearly undone by one in $b$. The bowl becomes a ravine.</source>
        <translation>Khi các điểm ở xa gốc tọa độ, thay đổi của $w$ gần như bị thay đổi của $b$ bù lại. Cái bát thành một khe hẹp.</translation>
    </message>
    <message>
        <source>Where P = ½</source>
        <translation>Nơi P = ½</translation>
    </message>
    <message>
        <source>Where are all the events that are less likely than not?</source>
        <translation>Các biến cố có xác suất dưới một nửa nằm ở đâu?</translation>
    </message>
    <message>
        <source>Where are the two classes equally probable?</source>
        <translation>Ở đâu hai lớp có xác suất bằng nhau?</translation>
    </message>
    <message>
        <source>Where does this end?</source>
        <translation>Cuối cùng sẽ đi đến đâu?</translation>
    </message>
    <message>
        <source>Where is that?</source>
        <translation>Đó là ở đâu?</translation>
    </message>
    <message>
        <source>Where the bells cross. Anywhere else, the taller bell is the more probable class.</source>
        <translation>Nơi hai hình chuông cắt nhau. Ở nơi khác, chuông nào cao hơn thì lớp ấy có xác suất lớn hơn.</translation>
    </message>
    <message>
        <source>Where the probability is ½</source>
        <translation>Nơi xác suất bằng ½</translation>
    </message>
    <message>
        <source>Which way is downhill? Start from the loss $\ell$ of the ringed point.</source>
        <translation>Hướng nào là xuống dốc? Hãy bắt đầu từ mất mát $\ell$ của điểm được khoanh.</translation>
    </message>
    <message>
        <source>While the classes overlap these balance, and the size of the weights, $\Vert w \Vert$, levels off.</source>
        <translation>Khi các lớp còn chồng lấn, hai bên cân bằng, và độ lớn trọng số $\Vert w \Vert$ chững lại.</translation>
    </message>
    <message>
        <source>Why does $x_2$ get a weight?</source>
        <translation>Vì sao $x_2$ lại có trọng số?</translation>
    </message>
    <message>
        <source>Why does the wider class win on both sides?</source>
        <translation>Vì sao lớp rộng hơn thắng ở cả hai phía?</translation>
    </message>
    <message>
        <source>Why not a straight line?</source>
        <translation>Sao không dùng đường thẳng?</translation>
    </message>
    <message>
        <source>Why not another loss?</source>
        <translation>Sao không dùng mất mát khác?</translation>
    </message>
    <message>
        <source>Why not fit a separate logistic regression for each class, against the rest?</source>
        <translation>Sao không khớp riêng một hồi quy logistic cho từng lớp, so với phần còn lại?</translation>
    </message>
    <message>
        <source>Why not probit?</source>
        <translation>Sao không dùng probit?</translation>
    </message>
    <message>
        <source>Why not something else?</source>
        <translation>Sao không dùng cách khác?</translation>
    </message>
    <message>
        <source>Why prefer the sigmoid, then?</source>
        <translation>Vậy sao lại chuộng sigmoid?</translation>
    </message>
    <message>
        <source>Why should the curve be the sigmoid? A linear score can be any number, but a probability $p$ is shut in between 0 and 1.</source>
        <translation>Vì sao lại là hàm sigmoid? Điểm số tuyến tính có thể là số bất kỳ, còn xác suất $p$ bị kẹp giữa 0 và 1.</translation>
    </message>
    <message>
        <source>Why the sigmoid?</source>
        <translation>Vì sao là sigmoid?</translation>
    </message>
    <message>
        <source>Why use fresh points?</source>
        <translation>Vì sao phải dùng điểm mới?</translation>
    </message>
    <message>
        <source>With $\lambda$ = {{l2}} the weight settles at {{w}}.</source>
        <translation>Với $\lambda$ = {{l2}}, trọng số dừng ở {{w}}.</translation>
    </message>
    <message>
        <source>With answers</source>
        <translation>Kèm đáp án</translation>
    </message>
    <message>
        <source>With equal spreads the boundary is a parabola, on the edge between the other two kinds.</source>
        <translation>Khi độ lệch bằng nhau, biên là parabol, ranh giới giữa hai loại kia.</translation>
    </message>
    <message>
        <source>With heavy tails no polynomial gives the true log-odds.</source>
        <translation>Với đuôi dày, không đa thức nào cho đúng log-odds thật.</translation>
    </message>
    <message>
        <source>With more classes, each gets its own linear score $z_k$. How can scores become probabilities?</source>
        <translation>Khi có nhiều lớp, mỗi lớp có điểm số tuyến tính riêng $z_k$. Làm sao biến điểm số thành xác suất?</translation>
    </message>
    <message>
        <source>With one feature we see the whole curve. A growing weight steepens the sigmoid: now $w$ = {{w}}.</source>
        <translation>Với một đặc trưng, ta thấy trọn đường cong. Trọng số tăng làm sigmoid dốc hơn: hiện $w$ = {{w}}.</translation>
    </message>
    <message>
        <source>With powers of the features up to degree {{degree}}, the boundary can bend around these {{cases}} points. Their loss keeps falling. Is the model getting better?</source>
        <translation>Với lũy thừa của các đặc trưng tới bậc {{degree}}, biên có thể uốn quanh {{cases}} điểm này. Mất mát cứ giảm mãi. Mô hình có đang tốt lên không?</translation>
    </message>
    <message>
        <source>With several features, a covariance matrix $\Sigma$ takes the variance’s place. Both classes share it, so their ellipses are alike.</source>
        <translation>Với nhiều đặc trưng, ma trận hiệp phương sai $\Sigma$ thay cho phương sai. Hai lớp dùng chung nó, nên các elip giống nhau.</translation>
    </message>
    <message>
        <source>With some points left out, the rest cannot be fitted. {reason} The model can still be judged on the fitted rows.</source>
        <translation>Khi để riêng một số điểm thì không khớp được phần còn lại. {reason} Vẫn có thể đánh giá mô hình trên các hàng đã khớp.</translation>
    </message>
    <message>
        <source>With the penalty λ = {penalty} there is no band.</source>
        <translation>Với mức phạt λ = {penalty} thì không có dải tin cậy.</translation>
    </message>
    <message>
        <source>With these values: {counts}</source>
        <translation>Có cùng các giá trị này: {counts}</translation>
    </message>
    <message>
        <source>With two features we move a line, and the shading shows how sure the model is. The best weights have the largest likelihood: this is maximum likelihood.</source>
        <translation>Với hai đặc trưng, ta dời một đường thẳng; màu nền cho biết mô hình chắc đến đâu. Trọng số tốt nhất làm hàm hợp lý lớn nhất: đó là hợp lý cực đại.</translation>
    </message>
    <message>
        <source>With two features, each plot moves one and holds the other at the probe. The grey bar is a typical tumour’s log-odds.</source>
        <translation>Với hai đặc trưng, mỗi đồ thị cho một cái thay đổi và giữ cái kia tại điểm dò. Thanh xám là log-odds của một khối u điển hình.</translation>
    </message>
    <message>
        <source>Without answers</source>
        <translation>Không kèm đáp án</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Lời giảng</translation>
    </message>
    <message>
        <source>Write a lesson</source>
        <translation>Soạn bài học</translation>
    </message>
    <message>
        <source>Write softmax out for just two classes.</source>
        <translation>Hãy viết softmax cho đúng hai lớp.</translation>
    </message>
    <message>
        <source>Write the sigmoid as a power</source>
        <translation>Viết sigmoid dưới dạng lũy thừa</translation>
    </message>
    <message>
        <source>X has {rows:,} rows, so {name} must be a list of as many values, not of shape {shape}.</source>
        <translation>X có {rows:,} hàng, nên {name} phải là danh sách có bấy nhiêu giá trị, chứ không phải có kích thước {shape}.</translation>
    </message>
    <message>
        <source>Yes. The log-odds is still linear in the weights. Unequal covariances change the features, and the sigmoid stays.</source>
        <translation>Vẫn là. Log-odds vẫn tuyến tính theo trọng số. Ma trận hiệp phương sai khác nhau chỉ đổi đặc trưng, còn sigmoid giữ nguyên.</translation>
    </message>
    <message>
        <source>missing: {codes}</source>
        <translation>khuyết: {codes}</translation>
    </message>
    <message>
        <source>no code</source>
        <translation>không có mã</translation>
    </message>
    <message>
        <source>p-value</source>
        <translation>Giá trị p</translation>
    </message>
    <message>
        <source>prediction</source>
        <translation>dự đoán</translation>
    </message>
    <message>
        <source>present</source>
        <translation>có</translation>
    </message>
    <message>
        <source>size: up to {count:,} cases</source>
        <translation>cỡ: tới {count:,} trường hợp</translation>
    </message>
    <message>
        <source>slope of the loss</source>
        <translation>độ dốc mất mát</translation>
    </message>
    <message>
        <source>slope {name}</source>
        <translation>độ dốc {name}</translation>
    </message>
    <message>
        <source>slope {slope}</source>
        <translation>độ dốc {slope}</translation>
    </message>
    <message>
        <source>z: own class against the rest</source>
        <translation>z: lớp đúng so với phần còn lại</translation>
    </message>
    <message>
        <source>z: {name} against the rest</source>
        <translation>z: {name} so với phần còn lại</translation>
    </message>
    <message>
        <source>{cases:,} cases</source>
        <translation>{cases:,} trường hợp</translation>
    </message>
    <message>
        <source>{count:,} cases</source>
        <translation>{count:,} trường hợp</translation>
    </message>
    <message>
        <source>{count:,} cases · accuracy {accuracy} · mean loss {loss}</source>
        <translation>{count:,} trường hợp · độ chính xác {accuracy} · mất mát TB {loss}</translation>
    </message>
    <message>
        <source>{count:,} cases, each left out of its fit</source>
        <translation>{count:,} trường hợp, kiểm định chéo</translation>
    </message>
    <message>
        <source>{count:,} fitted cases</source>
        <translation>{count:,} trường hợp đã khớp</translation>
    </message>
    <message>
        <source>{count:,} fresh points</source>
        <translation>{count:,} điểm mới</translation>
    </message>
    <message>
        <source>{count:,} generated points</source>
        <translation>{count:,} điểm mô phỏng</translation>
    </message>
    <message>
        <source>{count:,} of {name}</source>
        <translation>{count:,} thuộc {name}</translation>
    </message>
    <message>
        <source>{count:,} rows used</source>
        <translation>dùng {count:,} hàng</translation>
    </message>
    <message>
        <source>{count:,} skipped</source>
        <translation>bỏ qua {count:,}</translation>
    </message>
    <message>
        <source>{count:,} test cases</source>
        <translation>{count:,} trường hợp kiểm tra</translation>
    </message>
    <message>
        <source>{count:,} test rows</source>
        <translation>{count:,} hàng kiểm tra</translation>
    </message>
    <message>
        <source>{count} others</source>
        <translation>{count} số hạng khác</translation>
    </message>
    <message>
        <source>{label} by {feature}</source>
        <translation>{label} theo {feature}</translation>
    </message>
    <message>
        <source>{label} by {feature}, for each {factor}</source>
        <translation>{label} theo {feature}, với từng {factor}</translation>
    </message>
    <message>
        <source>{label} counts successes beside failures in</source>
        <translation>{label} là số thành công, số thất bại ở</translation>
    </message>
    <message>
        <source>{label} counts successes out of</source>
        <translation>{label} là số thành công, số lần thử ở</translation>
    </message>
    <message>
        <source>{link} score</source>
        <translation>điểm số {link}</translation>
    </message>
    <message>
        <source>{link}’s coefficients are not on the log-odds scale.</source>
        <translation>Hệ số của {link} không nằm trên thang log-odds.</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} đến {high}</translation>
    </message>
    <message>
        <source>{model} (limit)</source>
        <translation>{model} (giới hạn)</translation>
    </message>
    <message>
        <source>{model} on {rows}</source>
        <translation>{model} trên {rows}</translation>
    </message>
    <message>
        <source>{reading}, with a 95% interval from {low} to {high}</source>
        <translation>{reading}, khoảng tin cậy 95% từ {low} đến {high}</translation>
    </message>
    <message>
        <source>{rows:,} rows</source>
        <translation>{rows:,} hàng</translation>
    </message>
    <message>
        <source>{rows}, by the most probable class:</source>
        <translation>{rows}, theo lớp có xác suất cao nhất:</translation>
    </message>
    <message>
        <source>{rows}, predicting {name} where its probability is above {threshold:g}:</source>
        <translation>{rows}, dự đoán {name} khi xác suất của nó trên {threshold:g}:</translation>
    </message>
    <message>
        <source>{rows}, with 95% intervals</source>
        <translation>{rows}, kèm khoảng tin cậy 95%</translation>
    </message>
    <message>
        <source>{shape}, out of view</source>
        <translation>{shape}, ngoài khung</translation>
    </message>
    <message>
        <source>{share} wrong</source>
        <translation>sai {share}</translation>
    </message>
    <message>
        <source>{term}, for {name}</source>
        <translation>{term}, cho {name}</translation>
    </message>
    <message>
        <source>{title} ({first} to {last} of {count})</source>
        <translation>{title} ({first} đến {last} trong {count})</translation>
    </message>
    <message>
        <source>{title} on {label}</source>
        <translation>{title} lên {label}</translation>
    </message>
    <message>
        <source>{value} in “{column}” (first on line {line}) is used as a number, but it looks like a code for a missing value.</source>
        <translation>{value} trong “{column}” (lần đầu ở dòng {line}) đang được dùng như một số, nhưng trông giống mã của giá trị khuyết.</translation>
    </message>
    <message>
        <source>“{column}” cannot be a category: nearly every row has a value of its own, such as “{value}”.</source>
        <translation>“{column}” không thể là biến định tính: gần như mỗi hàng có một giá trị riêng, như “{value}”.</translation>
    </message>
    <message>
        <source>“{column}” holds numbers, and “{value}” is not one.</source>
        <translation>“{column}” chứa số, mà “{value}” không phải là số.</translation>
    </message>
    <message>
        <source>“{column}” holds proportions, not classes. To fit proportions, the table needs a column that says how many trials each row had.</source>
        <translation>“{column}” chứa tỉ lệ chứ không phải lớp. Để khớp tỉ lệ, bảng cần một cột cho biết số lần thử của mỗi hàng.</translation>
    </message>
    <message>
        <source>“{column}” is continuous, so it cannot be the label: it has {count:,} different values. Choose a column of classes.</source>
        <translation>“{column}” là biến liên tục nên không thể làm nhãn: nó có {count:,} giá trị khác nhau. Hãy chọn một cột chứa các lớp.</translation>
    </message>
    <message>
        <source>“{name}” is {value} in row {row} (counting from 0). It must be a number within ±{limit:g}.</source>
        <translation>“{name}” bằng {value} ở hàng {row} (đếm từ 0). Nó phải là số trong khoảng ±{limit:g}.</translation>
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
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Codes that mean no value, such as 999, or age=999 for one column</source>
        <translation>Mã của giá trị khuyết, như 999, hoặc age=999 cho riêng một cột</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>Các hệ số</translation>
    </message>
    <message>
        <source>Coefficients for {outcome}</source>
        <translation>Hệ số cho {outcome}</translation>
    </message>
    <message>
        <source>Coefficients of {one} against {other}</source>
        <translation>Hệ số của {one} so với {other}</translation>
    </message>
    <message>
        <source>Coefficients, against {outcome}</source>
        <translation>Hệ số, so với {outcome}</translation>
    </message>
    <message>
        <source>Coin tosses</source>
        <translation>Các lần tung đồng xu</translation>
    </message>
    <message>
        <source>Coin tosses in each column</source>
        <translation>Số lần tung đồng xu ở mỗi cột</translation>
    </message>
    <message>
        <source>Collect the terms in $x$; $b$ is $b_1 - b_0$</source>
        <translation>Gom các số hạng theo $x$; $b$ là $b_1 - b_0$</translation>
    </message>
    <message>
        <source>Collecting the terms in $p$ takes us from the odds back to the probability.</source>
        <translation>Gom các số hạng chứa $p$, ta đi từ odds trở về xác suất.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Cột</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Các cột</translation>
    </message>
    <message>
        <source>Columns left out: {columns}.</source>
        <translation>Các cột không dùng: {columns}.</translation>
    </message>
    <message>
        <source>Columns passed over (text, IDs, row numbers, constant or empty): {columns}.</source>
        <translation>Các cột bị bỏ qua (văn bản, mã, số thứ tự, hằng hoặc trống): {columns}.</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Phép so sánh</translation>
    </message>
    <message>
        <source>Complementary log-log regression</source>
        <translation>Hồi quy log-log bù</translation>
    </message>
    <message>
        <source>Complete separation: a boundary classifies every point rightly.</source>
        <translation>Tách hoàn toàn: có một biên phân loại đúng mọi điểm.</translation>
    </message>
    <message>
        <source>Confounding: hold concavity still</source>
        <translation>Yếu tố gây nhiễu: giữ cố định độ lõm</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Ma trận nhầm lẫn</translation>
    </message>
    <message>
        <source>Contour values</source>
        <translation>Giá trị các đường đồng mức</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Đường đồng mức</translation>
    </message>
    <message>
        <source>Controls on stage</source>
        <translation>Điều khiển</translation>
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
        <source>Cross-entropy</source>
        <translation>Entropy chéo</translation>
    </message>
    <message>
        <source>Cross-entropy punishes confident mistakes</source>
        <translation>Entropy chéo phạt nặng lỗi sai tự tin</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Đường cong</translation>
    </message>
    <message>
        <source>Curves fitted to the points</source>
        <translation>Các đường cong khớp với dữ liệu</translation>
    </message>
    <message>
        <source>Curves matched to the sigmoid</source>
        <translation>Các đường cong khớp theo sigmoid</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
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
        <source>Densities</source>
        <translation>Mật độ</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>Chứng minh</translation>
    </message>
    <message>
        <source>Descent crawls along a ravine. Centring and scaling the feature gives new weights, $w&apos;$ and $b&apos;$, whose bowl is rounder.</source>
        <translation>Hạ gradient bò rất chậm dọc khe. Chuẩn hóa đặc trưng cho ta trọng số mới $w&apos;$ và $b&apos;$, với cái bát tròn hơn.</translation>
    </message>
    <message>
        <source>Descent from the marker</source>
        <translation>Hạ gradient từ con trỏ</translation>
    </message>
    <message>
        <source>Descent never moves on the first, stalls on the second, and recovers on the third.</source>
        <translation>Hạ gradient đứng yên ở hình đầu, ì lại ở hình thứ hai, và sửa được ở hình thứ ba.</translation>
    </message>
    <message>
        <source>Descent step {step}, from z = {z} everywhere.</source>
        <translation>Bước hạ {step}, bắt đầu từ z = {z} ở mọi điểm.</translation>
    </message>
    <message>
        <source>Did we use the shape of the bells?</source>
        <translation>Ta đã dùng đến dạng hình chuông chưa?</translation>
    </message>
    <message>
        <source>Differentiate</source>
        <translation>Lấy đạo hàm</translation>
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
        <source>Divide by the numerator</source>
        <translation>Chia cho tử số</translation>
    </message>
    <message>
        <source>Divide the top and the bottom by $e^{z_1}$.</source>
        <translation>Chia cả tử và mẫu cho $e^{z_1}$.</translation>
    </message>
    <message>
        <source>Divide through by $e^z$</source>
        <translation>Chia cả tử và mẫu cho $e^z$</translation>
    </message>
    <message>
        <source>Do the two agree everywhere in the limit?</source>
        <translation>Ở giới hạn, hai hàm có trùng nhau tại mọi điểm không?</translation>
    </message>
    <message>
        <source>Does the model mean what it says?</source>
        <translation>Mô hình nói có đúng như thực tế không?</translation>
    </message>
    <message>
        <source>Drag a mean, an ellipse’s handle or the probe.</source>
        <translation>Kéo một kỳ vọng, tay nắm của elip hoặc điểm dò.</translation>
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
        <source>Drag handles and pan</source>
        <translation>Kéo tay nắm và dịch hình</translation>
    </message>
    <message>
        <source>Drag me</source>
        <translation>Kéo thử</translation>
    </message>
    <message>
        <source>Drag the line to fit it by hand</source>
        <translation>Kéo đường thẳng để khớp bằng tay</translation>
    </message>
    <message>
        <source>Drag the line, click a point, or click the surface.</source>
        <translation>Kéo đường thẳng, nhấp một điểm hoặc nhấp mặt mất mát.</translation>
    </message>
    <message>
        <source>Drag the marker on the curve or on any scale.</source>
        <translation>Kéo con trỏ trên đường cong hoặc trên một thang đo.</translation>
    </message>
    <message>
        <source>Drag the marker to the right. Softplus straightens as its slope nears 1.</source>
        <translation>Kéo con trỏ sang phải. Softplus thẳng dần khi độ dốc tiến về 1.</translation>
    </message>
    <message>
        <source>Drag the probe to read the model there</source>
        <translation>Kéo điểm dò để xem mô hình tại đó</translation>
    </message>
    <message>
        <source>Drag the probe to the middle. The separate fits fall short.</source>
        <translation>Kéo điểm dò vào giữa. Tổng của các mô hình riêng bị hụt.</translation>
    </message>
    <message>
        <source>Drag the probe to where the probability is one half.</source>
        <translation>Kéo điểm dò tới nơi xác suất bằng một nửa.</translation>
    </message>
    <message>
        <source>Drag the probe to where the three regions meet. Each class gets about $1/3$.</source>
        <translation>Kéo điểm dò đến nơi ba miền gặp nhau. Mỗi lớp được khoảng $1/3$.</translation>
    </message>
    <message>
        <source>Drag this end of the slice</source>
        <translation>Kéo đầu này của lát cắt</translation>
    </message>
    <message>
        <source>Drag to change {name}. The other plots follow.</source>
        <translation>Kéo để đổi {name}. Các đồ thị khác đổi theo.</translation>
    </message>
    <message>
        <source>Drag to compare the curves at another score</source>
        <translation>Kéo để so các đường cong tại điểm số khác</translation>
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
        <source>Drag to start from another score</source>
        <translation>Kéo để bắt đầu từ điểm số khác</translation>
    </message>
    <message>
        <source>Drag to stretch and turn {name}</source>
        <translation>Kéo để co giãn và xoay {name}</translation>
    </message>
    <message>
        <source>Drag to widen or narrow the noise</source>
        <translation>Kéo để nới rộng hoặc thu hẹp nhiễu</translation>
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
        <source>Draw at the probe</source>
        <translation>Vẽ tại điểm dò</translation>
    </message>
    <message>
        <source>Draw points</source>
        <translation>Vẽ điểm</translation>
    </message>
    <message>
        <source>Draw with</source>
        <translation>Vẽ lớp</translation>
    </message>
    <message>
        <source>Draw with the mouse, or press Enter at the probe. Esc stops drawing.</source>
        <translation>Vẽ bằng chuột, hoặc nhấn Enter tại điểm dò. Esc để thôi vẽ.</translation>
    </message>
    <message>
        <source>Drawn intervals</source>
        <translation>Hình vẽ khoảng tin cậy</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>&amp;Ví dụ</translation>
    </message>
    <message>
        <source>Each point’s loss</source>
        <translation>Mất mát của từng điểm</translation>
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
        <source>Effects</source>
        <translation>Ảnh hưởng</translation>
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
        <source>Erase points</source>
        <translation>Tẩy điểm</translation>
    </message>
    <message>
        <source>Error on all possible points</source>
        <translation>Tỉ lệ lỗi trên mọi điểm có thể có</translation>
    </message>
    <message>
        <source>Error, p − y</source>
        <translation>Sai số, p − y</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Ước lượng</translation>
    </message>
    <message>
        <source>Every label is “{name}”. A classifier needs at least two classes.</source>
        <translation>Mọi nhãn đều là “{name}”. Bộ phân loại cần ít nhất hai lớp.</translation>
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
        <source>First see how its loss changes with its probability $p$.</source>
        <translation>Trước hết, xem mất mát của nó đổi thế nào theo xác suất $p$.</translation>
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
        <source>Fits to other samples</source>
        <translation>Khớp trên các mẫu khác</translation>
    </message>
    <message>
        <source>Fitted Gaussians</source>
        <translation>Các phân phối Gauss đã khớp</translation>
    </message>
    <message>
        <source>Fitted to the same points, probit and the sigmoid can hardly be told apart. Where could they differ?</source>
        <translation>Khớp trên cùng dữ liệu, probit và sigmoid gần như không phân biệt được. Chúng có thể khác nhau ở đâu?</translation>
    </message>
    <message>
        <source>Fitting $T$ on unseen points repairs a model that is too sure or too timid, but not one of the wrong form.</source>
        <translation>Khớp $T$ trên điểm chưa gặp sửa được mô hình quá tự tin hay quá dè dặt, nhưng không sửa được sai dạng.</translation>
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
        <translation>Đi theo điểm dò</translation>
    </message>
    <message>
        <source>From Bayes to the sigmoid</source>
        <translation>Từ Bayes đến hàm sigmoid</translation>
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
        <source>Give the model the squares</source>
        <translation>Cho mô hình các bình phương</translation>
    </message>
    <message>
        <source>Give the points X and their labels y, with any counts. Or give only a file or a frame, and name its columns.</source>
        <translation>Hãy đưa vào các điểm X và nhãn y, kèm tần số nếu có. Hoặc chỉ đưa một tệp hay một khung dữ liệu, và nêu tên các cột.</translation>
    </message>
    <message>
        <source>Go back to the hard decision $H(z)$. What if some noise $\varepsilon$ is added to the score first?</source>
        <translation>Trở lại quyết định cứng $H(z)$. Nếu trước đó điểm số bị cộng thêm nhiễu $\varepsilon$ thì sao?</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>Sang ô hình kế tiếp</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradient</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>Hạ gradient</translation>
    </message>
    <message>
        <source>Gradient, Σ (p − y) x</source>
        <translation>Gradient, Σ (p − y) x</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Đoán mò</translation>
    </message>
    <message>
        <source>Gumbel</source>
        <translation>Gumbel</translation>
    </message>
    <message>
        <source>Handles</source>
        <translation>Tay nắm</translation>
    </message>
    <message>
        <source>Handles for a fit by hand</source>
        <translation>Tay nắm để khớp bằng tay</translation>
    </message>
    <message>
        <source>Handles for the means</source>
        <translation>Tay nắm kỳ vọng</translation>
    </message>
    <message>
        <source>Handles for the spreads</source>
        <translation>Tay nắm độ lệch</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Hàng tiêu đề</translation>
    </message>
    <message>
        <source>Heavy tails bend the log-odds</source>
        <translation>Đuôi dày uốn cong log-odds</translation>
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
        <source>Hide answer</source>
        <translation>Ẩn đáp án</translation>
    </message>
    <message>
        <source>Highlight</source>
        <translation>Làm nổi bật</translation>
    </message>
    <message>
        <source>Hold the radius still too, and smoothness matters again. Its coefficient is now {{w[mean smoothness]}}, and its sign has changed back.</source>
        <translation>Giữ cố định cả bán kính thì độ nhẵn lại quan trọng. Hệ số của nó giờ là {{w[mean smoothness]}}, và đã đổi dấu trở lại.</translation>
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
        <source>In “{column}”, the mark in {value} could be a decimal mark or group thousands.</source>
        <translation>Trong “{column}”, dấu trong {value} có thể là dấu thập phân hoặc dấu phân cách hàng nghìn.</translation>
    </message>
    <message>
        <source>In “{column}”, {value} is read with “{mark}” as the decimal mark.</source>
        <translation>Trong “{column}”, {value} được đọc với “{mark}” là dấu thập phân.</translation>
    </message>
    <message>
        <source>Is that still logistic regression?</source>
        <translation>Đó có còn là hồi quy logistic không?</translation>
    </message>
    <message>
        <source>It assumes more, and here the assumption is true.</source>
        <translation>Nó giả định nhiều hơn, và ở đây giả định ấy đúng.</translation>
    </message>
    <message>
        <source>It closes. The points still pull, but the pulls balance, so the predicted probabilities add up to the number of points in Class 1.</source>
        <translation>Nó khép kín. Các điểm vẫn kéo, nhưng các lực cân bằng, nên tổng các xác suất dự đoán bằng số điểm của Lớp 1.</translation>
    </message>
    <message>
        <source>It is correlated with $x_1$, so it helps to cancel the noise there.</source>
        <translation>Nó tương quan với $x_1$, nên giúp khử bớt nhiễu ở đó.</translation>
    </message>
    <message>
        <source>It is the mirror image, because $\sigma({-z}) = 1 - \sigma(z)$. Together, {{p}} and {{q}} make 1.</source>
        <translation>Đó là ảnh đối xứng, vì $\sigma({-z}) = 1 - \sigma(z)$. Cộng lại, {{p}} và {{q}} bằng 1.</translation>
    </message>
    <message>
        <source>It is zero only if the covariances are equal</source>
        <translation>Chỉ bằng không khi hai ma trận hiệp phương sai bằng nhau</translation>
    </message>
    <message>
        <source>It is {{likelihood}}. A computer already rounds $10^{-324}$ to 0, but a loss of {{loss}} is safe.</source>
        <translation>Nó bằng {{likelihood}}. Máy tính đã làm tròn $10^{-324}$ thành 0, còn mất mát {{loss}} thì an toàn.</translation>
    </message>
    <message>
        <source>Its area beyond the threshold</source>
        <translation>Diện tích vượt ngưỡng</translation>
    </message>
    <message>
        <source>Its sigmoid</source>
        <translation>Sigmoid của nó</translation>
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
        <source>Kind</source>
        <translation>Loại</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>Mức phạt L2</translation>
    </message>
    <message>
        <source>LDA</source>
        <translation>LDA</translation>
    </message>
    <message>
        <source>LDA assumes one covariance, so it can only draw a line.</source>
        <translation>LDA giả định chung một ma trận hiệp phương sai, nên chỉ vẽ được đường thẳng.</translation>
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
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>Label, 0 or 1</source>
        <translation>Nhãn, 0 hoặc 1</translation>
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
        <source>Learning rate</source>
        <translation>Tốc độ học</translation>
    </message>
    <message>
        <source>Learning the noise</source>
        <translation>Học cả nhiễu</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>BP tối thiểu</translation>
    </message>
    <message>
        <source>Least squares punishes a point for being too right, and tilts its line at the cost of the others.</source>
        <translation>Bình phương tối thiểu phạt một điểm vì quá đúng, và nghiêng đường thẳng khiến các điểm khác chịu thiệt.</translation>
    </message>
    <message>
        <source>Leave out {name}</source>
        <translation>Bỏ {name}</translation>
    </message>
    <message>
        <source>Leave this empty to keep the last words.</source>
        <translation>Để trống để giữ lời giảng trước đó.</translation>
    </message>
    <message>
        <source>Length of the weights, ‖w‖</source>
        <translation>Độ dài vectơ trọng số, ‖w‖</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Bài học</translation>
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
        <source>Likelihood of the exact fit</source>
        <translation>Hàm hợp lý của nghiệm chính xác</translation>
    </message>
    <message>
        <source>Likelihood-ratio tests</source>
        <translation>Kiểm định tỉ số hợp lý</translation>
    </message>
    <message>
        <source>Likelihood-ratio tests, each term dropped in turn:</source>
        <translation>Kiểm định tỉ số hợp lý, lần lượt bỏ từng số hạng:</translation>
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
        <source>Line {line} is not in LIBSVM&apos;s format, as the first are.</source>
        <translation>Dòng {line} không theo định dạng LIBSVM như các dòng đầu.</translation>
    </message>
    <message>
        <source>Line {line} names the columns. Line {other} (“{text}”) could too, and is left out.</source>
        <translation>Dòng {line} được lấy làm tên cột. Dòng {other} (“{text}”) cũng có thể là tên cột, và được bỏ qua.</translation>
    </message>
    <message>
        <source>Line {line} names {names} columns, but the rows below it have {cells} cells. Either it is no header, or cells such as 0,5 or 2,500 or red fox need quotes.</source>
        <translation>Dòng {line} nêu tên {names} cột, nhưng các hàng bên dưới có {cells} ô. Hoặc đó không phải dòng tiêu đề, hoặc các ô như 0,5 hay 2,500 hay cáo đỏ cần được đặt trong dấu ngoặc kép.</translation>
    </message>
    <message>
        <source>Line {line}: the fit never saw “{value}” in “{column}”. It knows: {levels}.</source>
        <translation>Dòng {line}: mô hình chưa từng gặp “{value}” trong “{column}”. Các mức đã biết: {levels}.</translation>
    </message>
    <message>
        <source>Line {line}: the proportion {value} in “{column}” is no whole number of successes out of {trials}.</source>
        <translation>Dòng {line}: tỉ lệ {value} trong “{column}” không ứng với một số nguyên lần thành công trong {trials} lần thử.</translation>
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
        <source>Line {line}: {value} in “{column}” cannot be a count. Counts are whole numbers from 0 to {limit:,}.</source>
        <translation>Dòng {line}: {value} trong “{column}” không thể là tần số. Tần số là số nguyên từ 0 đến {limit:,}.</translation>
    </message>
    <message>
        <source>Line {line}: “{column}” has more successes ({successes}) than “{trials}” has trials ({count}).</source>
        <translation>Dòng {line}: số lần thành công trong “{column}” ({successes}) lớn hơn số lần thử trong “{trials}” ({count}).</translation>
    </message>
    <message>
        <source>Line {number}</source>
        <translation>Dòng {number}</translation>
    </message>
    <message>
        <source>Linear discriminant analysis</source>
        <translation>Phân tích phân biệt tuyến tính</translation>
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
        <source>Log-odds z</source>
        <translation>Log-odds z</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logistic</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Hồi quy logistic</translation>
    </message>
    <message>
        <source>Logistic regression estimates the log-odds directly, by maximum likelihood.</source>
        <translation>Hồi quy logistic ước lượng thẳng log-odds, bằng hợp lý cực đại.</translation>
    </message>
    <message>
        <source>Logistic regression is a straight line in log-odds and a curve in probability.</source>
        <translation>Hồi quy logistic là đường thẳng theo log-odds và đường cong theo xác suất.</translation>
    </message>
    <message>
        <source>Logistic regression is already sure of that point, and ignores it.</source>
        <translation>Hồi quy logistic đã chắc chắn về điểm ấy, nên bỏ qua nó.</translation>
    </message>
    <message>
        <source>Logistic regression needs only a straight log-odds, so it is right again. LDA’s Gaussians would be wrong.</source>
        <translation>Hồi quy logistic chỉ cần log-odds thẳng, nên nó lại đúng. Giả định Gauss của LDA thì sai.</translation>
    </message>
    <message>
        <source>Logistic regression tosses a biased coin</source>
        <translation>Hồi quy logistic tung một đồng xu lệch</translation>
    </message>
    <message>
        <source>Logistic regression treats each label as the toss of a biased coin, a Bernoulli trial, that comes up 1 with probability $\sigma(wx + b)$.</source>
        <translation>Hồi quy logistic coi mỗi nhãn là một lần tung đồng xu lệch, tức một phép thử Bernoulli, ra 1 với xác suất $\sigma(wx + b)$.</translation>
    </message>
    <message>
        <source>Logit</source>
        <translation>Logit</translation>
    </message>
    <message>
        <source>Long steps leap across the valley. Since the sigmoid’s slope is at most $1/4$, the bowl’s curvature is bounded, and a safe rate can be worked out.</source>
        <translation>Bước dài nhảy vọt qua thung lũng. Vì độ dốc sigmoid không quá $1/4$, độ cong của bát bị chặn, và ta tính được một tốc độ an toàn.</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Mất mát</translation>
    </message>
    <message>
        <source>Loss and error</source>
        <translation>Mất mát và tỉ lệ lỗi</translation>
    </message>
    <message>
        <source>Loss curves</source>
        <translation>Đường mất mát</translation>
    </message>
    <message>
        <source>Loss on unseen points</source>
        <translation>Mất mát trên điểm chưa gặp</translation>
    </message>
    <message>
        <source>Loss surface</source>
        <translation>Mặt mất mát</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Con trỏ</translation>
    </message>
    <message>
        <source>Maximum likelihood fits this sigmoid. At a radius of {{x[mean radius]}}, it gives a probability of {{probe_p}}.</source>
        <translation>Hợp lý cực đại khớp ra sigmoid này. Ở bán kính {{x[mean radius]}}, nó cho xác suất {{probe_p}}.</translation>
    </message>
    <message>
        <source>Maximum likelihood is minimum loss</source>
        <translation>Hợp lý cực đại là mất mát cực tiểu</translation>
    </message>
    <message>
        <source>Mean cross-entropy</source>
        <translation>Entropy chéo trung bình</translation>
    </message>
    <message>
        <source>Mean loss and error are on the sample.</source>
        <translation>Mất mát trung bình và tỉ lệ lỗi tính trên mẫu.</translation>
    </message>
    <message>
        <source>Mean of a class</source>
        <translation>Kỳ vọng của một lớp</translation>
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
        <source>Mistakes hold the weights back</source>
        <translation>Lỗi sai ghìm trọng số lại</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>More points cannot cure a wrong form. At degree {{degree}} the calibration error is {{calibration_error}}.</source>
        <translation>Thêm điểm không chữa được sai dạng. Ở bậc {{degree}}, sai số hiệu chỉnh là {{calibration_error}}.</translation>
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
        <source>New</source>
        <translation>Tạo mới</translation>
    </message>
    <message>
        <source>Newton</source>
        <translation>Newton</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Next handle or control</source>
        <translation>Tay nắm hoặc điều khiển kế tiếp</translation>
    </message>
    <message>
        <source>No best fit</source>
        <translation>Không có nghiệm tốt nhất</translation>
    </message>
    <message>
        <source>No column is left to be the label.</source>
        <translation>Không còn cột nào để làm nhãn.</translation>
    </message>
    <message>
        <source>No column of numbers or of categories was found to use as a feature. “{column}” holds text such as “{value}”. Dates and times count as text.</source>
        <translation>Không tìm thấy cột số hay cột định tính nào để làm đặc trưng. “{column}” chứa văn bản như “{value}”. Ngày giờ cũng được coi là văn bản.</translation>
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
        <source>No row can be used. Line {line}: {reason}</source>
        <translation>Không dùng được hàng nào. Dòng {line}: {reason}</translation>
    </message>
    <message>
        <source>Nobody chose the sigmoid</source>
        <translation>Không ai chọn hàm sigmoid cả</translation>
    </message>
    <message>
        <source>Not a sigmoid for each class</source>
        <translation>Không phải mỗi lớp một sigmoid</translation>
    </message>
    <message>
        <source>Not yet. Every two-class posterior is the sigmoid of its log-odds.</source>
        <translation>Chưa. Với hai lớp, xác suất hậu nghiệm nào cũng là sigmoid của log-odds.</translation>
    </message>
    <message>
        <source>Not yet. Tumours with high smoothness values also tend to have more concave nuclei, and concavity may be what matters.</source>
        <translation>Chưa chắc. U có giá trị độ nhẵn cao cũng thường có nhân lõm hơn, và có thể độ lõm (concavity) mới là điều quan trọng.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Ghi chú</translation>
    </message>
    <message>
        <source>Note of reveal {number}</source>
        <translation>Ghi chú của lượt hiện {number}</translation>
    </message>
    <message>
        <source>Nothing makes separate fits sum to 1. In softmax the classes compete for one total.</source>
        <translation>Không gì buộc các mô hình riêng có tổng bằng 1. Trong softmax, các lớp tranh nhau một tổng chung.</translation>
    </message>
    <message>
        <source>Nothing. No point pays for more confidence.</source>
        <translation>Không còn gì. Chẳng điểm nào phải trả giá khi mô hình tự tin hơn.</translation>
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
        <source>Numbers</source>
        <translation>Giá trị số</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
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
        <translation>Tỉ lệ quan sát</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Odds</translation>
    </message>
    <message>
        <source>Odds among the numbers</source>
        <translation>Hiện cả giá trị odds</translation>
    </message>
    <message>
        <source>Odds and log-odds</source>
        <translation>Odds và log-odds</translation>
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
        <source>Odds ratio, high end of the 95% interval</source>
        <translation>Tỉ số odds, cận trên khoảng tin cậy 95%</translation>
    </message>
    <message>
        <source>Odds ratio, low end of the 95% interval</source>
        <translation>Tỉ số odds, cận dưới khoảng tin cậy 95%</translation>
    </message>
    <message>
        <source>Odds ratios and intervals</source>
        <translation>Tỉ số odds và khoảng tin cậy</translation>
    </message>
    <message>
        <source>Odds remove the ceiling</source>
        <translation>Odds gỡ bỏ chặn trên</translation>
    </message>
    <message>
        <source>On the fitted rows</source>
        <translation>Trên các hàng đã khớp</translation>
    </message>
    <message>
        <source>On the right, each point lies at its score. The probe is a new point, and its score is {{probe_z}}.</source>
        <translation>Bên phải, mỗi điểm nằm tại điểm số của nó. Điểm dò là một điểm mới, có điểm số {{probe_z}}.</translation>
    </message>
    <message>
        <source>On the right, each point’s height is its loss. The largest likelihood has the smallest sum of heights.</source>
        <translation>Bên phải, độ cao của mỗi điểm là mất mát của nó. Hàm hợp lý lớn nhất khi tổng độ cao nhỏ nhất.</translation>
    </message>
    <message>
        <source>On the scale of log-odds the model is a straight line, with slope $w$. Sketch the same model on the scale of probability.</source>
        <translation>Trên thang log-odds, mô hình là đường thẳng có độ dốc $w$. Hãy phác chính mô hình ấy trên thang xác suất.</translation>
    </message>
    <message>
        <source>On the {rows:,} test rows</source>
        <translation>Trên {rows:,} hàng kiểm tra</translation>
    </message>
    <message>
        <source>On unseen points the loss turns upwards. This is overfitting: training finds the best fit to its own points, and only new ones can judge it.</source>
        <translation>Trên các điểm chưa gặp, mất mát lại tăng. Đó là quá khớp: huấn luyện chỉ khớp dữ liệu của nó, phải có điểm mới để đánh giá.</translation>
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
        <source>One factor is the sigmoid itself. The other is 1 minus the sigmoid.</source>
        <translation>Một thừa số là chính sigmoid. Thừa số kia là 1 trừ sigmoid.</translation>
    </message>
    <message>
        <source>One feature</source>
        <translation>Một đặc trưng</translation>
    </message>
    <message>
        <source>One score serves both classes</source>
        <translation>Một điểm số dùng cho cả hai lớp</translation>
    </message>
    <message>
        <source>One threshold is one point. Its height is the recall, or true positive rate. Across is the share of the negatives wrongly called positive.</source>
        <translation>Mỗi ngưỡng là một điểm. Tung độ là độ nhạy, tức tỉ lệ dương tính thật. Hoành độ là tỉ lệ ca âm bị coi nhầm là dương.</translation>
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
        <source>Only rows with {where} are used, which leaves out {rows:,}.</source>
        <translation>Chỉ dùng các hàng có {where}, nên loại ra {rows:,} hàng.</translation>
    </message>
    <message>
        <source>Only the class “{name}” is left, because “{column}” has no usable value in the rows of the others.</source>
        <translation>Chỉ còn lại lớp “{name}”, vì “{column}” không có giá trị dùng được ở các hàng của những lớp khác.</translation>
    </message>
    <message>
        <source>Only the difference is left</source>
        <translation>Chỉ còn lại hiệu</translation>
    </message>
    <message>
        <source>Only the difference of the scores is left. It is the log-odds.</source>
        <translation>Chỉ còn lại hiệu hai điểm số. Đó là log-odds.</translation>
    </message>
    <message>
        <source>Only the error is left</source>
        <translation>Chỉ còn lại sai số</translation>
    </message>
    <message>
        <source>Only the first terms are listed. See File ▸ Fit summary.</source>
        <translation>Chỉ liệt kê các số hạng đầu. Xem Tệp ▸ Tóm tắt mô hình.</translation>
    </message>
    <message>
        <source>Only the ratio of the two heights matters.</source>
        <translation>Chỉ tỉ số của hai độ cao là quan trọng.</translation>
    </message>
    <message>
        <source>Only the sigmoid makes $e^w$ a constant odds ratio, and Gaussian classes with one covariance lead straight to it.</source>
        <translation>Chỉ với sigmoid thì $e^w$ mới là tỉ số odds không đổi, và các lớp Gauss chung ma trận hiệp phương sai dẫn thẳng tới nó.</translation>
    </message>
    <message>
        <source>Only this column</source>
        <translation>Chỉ cột này</translation>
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
        <source>Open your own table…</source>
        <translation>Mở bảng của bạn…</translation>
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
        <source>Other columns</source>
        <translation>Các cột khác</translation>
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
        <source>Pass the line and the band’s edges through the sigmoid. The interval then never leaves the range of a probability.</source>
        <translation>Cho đường thẳng và hai mép dải đi qua sigmoid. Khi đó khoảng tin cậy luôn nằm trong miền của xác suất.</translation>
    </message>
    <message>
        <source>Paste cells as points</source>
        <translation>Dán các ô thành điểm</translation>
    </message>
    <message>
        <source>Penalty of the exact fit</source>
        <translation>Số hạng phạt của nghiệm chính xác</translation>
    </message>
    <message>
        <source>Penalty λ</source>
        <translation>Mức phạt λ</translation>
    </message>
    <message>
        <source>Penalty: none</source>
        <translation>Mức phạt: không có</translation>
    </message>
    <message>
        <source>Perfect calibration</source>
        <translation>Hiệu chỉnh hoàn hảo</translation>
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
        <source>Play the three descents</source>
        <translation>Chạy cả ba quá trình hạ gradient</translation>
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
        <source>Points with their scores…</source>
        <translation>Các điểm kèm điểm số…</translation>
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
        <source>Positive class: {name}</source>
        <translation>Lớp dương: {name}</translation>
    </message>
    <message>
        <source>Posterior</source>
        <translation>Hậu nghiệm</translation>
    </message>
    <message>
        <source>Posterior at the probe</source>
        <translation>Hậu nghiệm tại điểm dò</translation>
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
        <translation>Độ chuẩn xác</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Độ chuẩn xác và độ nhạy</translation>
    </message>
    <message>
        <source>Precision is the share of the predicted positives that are right: {{precision}}. Recall is the share of the actual positives that are found: {{recall}}.</source>
        <translation>Độ chuẩn xác (precision) là tỉ lệ đúng trong các ca dự đoán dương: {{precision}}. Độ nhạy (recall) là tỉ lệ ca bệnh được phát hiện: {{recall}}.</translation>
    </message>
    <message>
        <source>Precision: {share:.2%}</source>
        <translation>Độ chuẩn xác: {share:.2%}</translation>
    </message>
    <message>
        <source>Predict for another file</source>
        <translation>Dự đoán cho tệp khác</translation>
    </message>
    <message>
        <source>Predict for another file…</source>
        <translation>Dự đoán cho tệp khác…</translation>
    </message>
    <message>
        <source>Predicted {name}</source>
        <translation>Dự đoán {name}</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Dự đoán</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Trình chiếu</translation>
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
        <source>Prior</source>
        <translation>Tiên nghiệm</translation>
    </message>
    <message>
        <source>Prior of a class</source>
        <translation>Tiên nghiệm của một lớp</translation>
    </message>
    <message>
        <source>Prior × density</source>
        <translation>Tiên nghiệm × mật độ</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Xác suất</translation>
    </message>
    <message>
        <source>Probability and log-odds</source>
        <translation>Xác suất và log-odds</translation>
    </message>
    <message>
        <source>Probability and odds</source>
        <translation>Xác suất và odds</translation>
    </message>
    <message>
        <source>Probability and the {link} score</source>
        <translation>Xác suất và điểm số {link}</translation>
    </message>
    <message>
        <source>Probability of a class</source>
        <translation>Xác suất của một lớp</translation>
    </message>
    <message>
        <source>Probability of its own label</source>
        <translation>Xác suất của nhãn đúng</translation>
    </message>
    <message>
        <source>Probability, odds and log-odds</source>
        <translation>Xác suất, odds và log-odds</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Điểm dò</translation>
    </message>
    <message>
        <source>Probit</source>
        <translation>Probit</translation>
    </message>
    <message>
        <source>Probit regression</source>
        <translation>Hồi quy probit</translation>
    </message>
    <message>
        <source>Product L = {product}   sum −log L = {total}</source>
        <translation>Tích L = {product}   tổng −log L = {total}</translation>
    </message>
    <message>
        <source>Pulls</source>
        <translation>Lực kéo</translation>
    </message>
    <message>
        <source>QDA</source>
        <translation>QDA</translation>
    </message>
    <message>
        <source>QDA’s squares and products are not listed.</source>
        <translation>Không liệt kê các bình phương và tích của QDA.</translation>
    </message>
    <message>
        <source>Quadratic discriminant analysis</source>
        <translation>Phân tích phân biệt bậc hai</translation>
    </message>
    <message>
        <source>Quadratic discriminant analysis (QDA) estimates a covariance for each class, and finds the curve.</source>
        <translation>Phân tích phân biệt bậc hai (QDA) ước lượng ma trận hiệp phương sai cho từng lớp, và tìm ra đường cong.</translation>
    </message>
    <message>
        <source>Quadratic part, A</source>
        <translation>Phần bậc hai, A</translation>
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
        <source>Rate η</source>
        <translation>Tốc độ η</translation>
    </message>
    <message>
        <source>Read as missing: {codes}</source>
        <translation>Coi là giá trị khuyết: {codes}</translation>
    </message>
    <message>
        <source>Read at z</source>
        <translation>Đọc tại z</translation>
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
        <source>Reason</source>
        <translation>Lý do</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Lý do</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Độ nhạy</translation>
    </message>
    <message>
        <source>Recall: {share:.2%}</source>
        <translation>Độ nhạy: {share:.2%}</translation>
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
        <source>Reference levels: {levels}</source>
        <translation>Mức tham chiếu: {levels}</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Hồi quy</translation>
    </message>
    <message>
        <source>Regularisation gives confidence a price: add $(\lambda/2) \Vert w \Vert^2$ to the summed loss.</source>
        <translation>Chính quy hóa bắt sự tự tin phải trả giá: cộng $(\lambda/2) \Vert w \Vert^2$ vào tổng mất mát.</translation>
    </message>
    <message>
        <source>Relabel points</source>
        <translation>Đổi nhãn các điểm</translation>
    </message>
    <message>
        <source>Reliability</source>
        <translation>Biểu đồ hiệu chỉnh</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Xóa dòng này</translation>
    </message>
    <message>
        <source>Remove this reveal</source>
        <translation>Xóa lượt hiện này</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>Xóa bước này</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>Xóa {name}</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Đổi tên</translation>
    </message>
    <message>
        <source>Rename axes and classes</source>
        <translation>Đổi tên trục và lớp</translation>
    </message>
    <message>
        <source>Rename axes and classes…</source>
        <translation>Đổi tên trục và lớp…</translation>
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
        <source>Researchers in Wisconsin measured the cell nuclei of {{cases}} breast tumours. Malignant tumours are marked along the top, and benign ones along the bottom.</source>
        <translation>Các nhà nghiên cứu ở Wisconsin đã đo nhân tế bào của {{cases}} khối u vú. U ác tính (malignant) được đánh dấu phía trên, u lành (benign) phía dưới.</translation>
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
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Reveal the lines one at a time</source>
        <translation>Hiện lần lượt từng dòng</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Vòng đồng tâm</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Đối thủ</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Đối thủ</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Hàng</translation>
    </message>
    <message>
        <source>Rows of “{name}” with no prediction: {rows:,}</source>
        <translation>Số hàng của “{name}” không có dự đoán: {rows:,}</translation>
    </message>
    <message>
        <source>Rows skipped: {count:,}…</source>
        <translation>Bỏ qua {count:,} hàng…</translation>
    </message>
    <message>
        <source>Rows skipped: {rows:,}</source>
        <translation>Số hàng bị bỏ qua: {rows:,}</translation>
    </message>
    <message>
        <source>Rows with {where} are kept for the test.</source>
        <translation>Các hàng có {where} được dành để kiểm tra.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Mẫu</translation>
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
        <source>Save the predictions</source>
        <translation>Lưu các dự đoán</translation>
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
        <source>Say that $x$ is a blood test, and Class 1, the positive class, is an illness. The model gives a probability, but a doctor must decide.</source>
        <translation>Giả sử $x$ là kết quả xét nghiệm máu, và Lớp 1, lớp dương, là có bệnh. Mô hình cho một xác suất, nhưng bác sĩ phải quyết định.</translation>
    </message>
    <message>
        <source>Say which class is set against the rest.</source>
        <translation>Hãy nêu lớp nào được so với phần còn lại.</translation>
    </message>
    <message>
        <source>Scale the features</source>
        <translation>Chuẩn hóa đặc trưng</translation>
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
        <source>See the coefficients</source>
        <translation>Xem các hệ số</translation>
    </message>
    <message>
        <source>See the confusion matrix</source>
        <translation>Xem ma trận nhầm lẫn</translation>
    </message>
    <message>
        <source>See why classifiers use this curve. Drag a class by its centre, and the boundary, the curve and the loss all follow.</source>
        <translation>Xem vì sao các bộ phân loại dùng đường cong này. Kéo tâm một lớp: biên, đường cong và mất mát đều đổi theo.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Số khởi tạo</translation>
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
        <source>Separated classes have no finite terms to add up.</source>
        <translation>Các lớp tách được thì không có số hạng hữu hạn để cộng.</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Dấu tách cột</translation>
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
        <source>Shift of the scores</source>
        <translation>Độ dịch của điểm số</translation>
    </message>
    <message>
        <source>Shift scores</source>
        <translation>Độ dịch</translation>
    </message>
    <message>
        <source>Shifting every score changes no probability.</source>
        <translation>Dịch mọi điểm số không làm đổi xác suất.</translation>
    </message>
    <message>
        <source>Should the answers to the questions be included?</source>
        <translation>Có kèm đáp án của các câu hỏi không?</translation>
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
        <source>Show or hide the words</source>
        <translation>Hiện hoặc ẩn lời giảng</translation>
    </message>
    <message>
        <source>Show, hide or highlight</source>
        <translation>Hiện, ẩn hoặc làm nổi bật</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid</translation>
    </message>
    <message>
        <source>Size of the figure</source>
        <translation>Kích thước hình</translation>
    </message>
    <message>
        <source>Size of the noise</source>
        <translation>Độ lớn của nhiễu</translation>
    </message>
    <message>
        <source>Size of the weights</source>
        <translation>Độ lớn của trọng số</translation>
    </message>
    <message>
        <source>Size s</source>
        <translation>Độ lớn s</translation>
    </message>
    <message>
        <source>Skipped line {line}: {reason}</source>
        <translation>Bỏ qua dòng {line}: {reason}</translation>
    </message>
    <message>
        <source>Skipped lines {lines}: {reason}</source>
        <translation>Bỏ qua các dòng {lines}: {reason}</translation>
    </message>
    <message>
        <source>Skipped rows</source>
        <translation>Các hàng bị bỏ qua</translation>
    </message>
    <message>
        <source>Slice through the means</source>
        <translation>Cắt qua các kỳ vọng</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Chữ nhỏ hơn</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>Softmax extends the sigmoid, so this needs the logit link.</source>
        <translation>Softmax mở rộng hàm sigmoid, nên cần hàm liên kết logit.</translation>
    </message>
    <message>
        <source>Softmax makes them positive with the exponential, and divides by the total: $p_k = e^{z_k} / \sum_j e^{z_j}$.</source>
        <translation>Softmax dùng hàm mũ để chúng dương, rồi chia cho tổng: $p_k = e^{z_k} / \sum_j e^{z_j}$.</translation>
    </message>
    <message>
        <source>Softmax of two scores</source>
        <translation>Softmax của hai điểm số</translation>
    </message>
    <message>
        <source>Softmax regression</source>
        <translation>Hồi quy softmax</translation>
    </message>
    <message>
        <source>Softmax with two classes is the sigmoid</source>
        <translation>Softmax với hai lớp là hàm sigmoid</translation>
    </message>
    <message>
        <source>Softmax: the sum is {sum}</source>
        <translation>Softmax: tổng bằng {sum}</translation>
    </message>
    <message>
        <source>Something went wrong inside sigview. Your work is still here, and can be saved.</source>
        <translation>sigview gặp lỗi bên trong. Phần việc của bạn vẫn còn và có thể lưu lại.</translation>
    </message>
    <message>
        <source>Sort the tumours by radius and cut them into groups. Each diamond is the share of its group that is malignant. What shape do they make?</source>
        <translation>Xếp các khối u theo bán kính (radius) rồi chia nhóm. Mỗi hình thoi là tỉ lệ ác tính của một nhóm. Chúng tạo thành hình gì?</translation>
    </message>
    <message>
        <source>Sparse ARFF files cannot be read. Save the data from Weka as CSV.</source>
        <translation>Không đọc được tệp ARFF dạng thưa. Hãy lưu dữ liệu từ Weka thành CSV.</translation>
    </message>
    <message>
        <source>Split it in two</source>
        <translation>Tách làm hai thừa số</translation>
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
        <source>Start</source>
        <translation>Xuất phát</translation>
    </message>
    <message>
        <source>Start at z</source>
        <translation>Bắt đầu ở z</translation>
    </message>
    <message>
        <source>Start from zero</source>
        <translation>Xuất phát từ gốc</translation>
    </message>
    <message>
        <source>Start the lessons</source>
        <translation>Bắt đầu học</translation>
    </message>
    <message>
        <source>Statisticians call a weight a coefficient. It is this line’s slope. One more unit of texture adds {{w[mean texture]}} to the log-odds.</source>
        <translation>Trong thống kê, trọng số được gọi là hệ số. Đó là độ dốc của đường này. Kết cấu tăng một đơn vị thì log-odds tăng {{w[mean texture]}}.</translation>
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
        <source>Step</source>
        <translation>Bậc thang</translation>
    </message>
    <message>
        <source>Step / steps</source>
        <translation>Bước / tổng</translation>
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
        <source>Stopping early therefore acts like a penalty. At step {{training_step}} the calibration error is {{calibration_error}}.</source>
        <translation>Vì thế dừng sớm có tác dụng như mức phạt. Ở bước {{training_step}}, sai số hiệu chỉnh là {{calibration_error}}.</translation>
    </message>
    <message>
        <source>Stopping too early</source>
        <translation>Dừng quá sớm</translation>
    </message>
    <message>
        <source>Straight boundaries</source>
        <translation>Các biên thẳng</translation>
    </message>
    <message>
        <source>Strong regularisation shrinks the weights, and pulls every probability towards the share of Class 1, here $1/2$.</source>
        <translation>Chính quy hóa mạnh làm co trọng số, và kéo mọi xác suất về tỉ lệ của Lớp 1, ở đây là $1/2$.</translation>
    </message>
    <message>
        <source>Subtract the largest score first, and no exponential can overflow.</source>
        <translation>Trừ đi điểm số lớn nhất trước, thì không hàm mũ nào bị tràn số.</translation>
    </message>
    <message>
        <source>Tables and documents</source>
        <translation>Bảng và tài liệu</translation>
    </message>
    <message>
        <source>Take a step downhill, find the gradient again, and repeat.</source>
        <translation>Bước một bước xuống dốc, tính lại gradient, rồi lặp lại.</translation>
    </message>
    <message>
        <source>Take out a common factor</source>
        <translation>Rút thừa số chung</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Nhiệt độ</translation>
    </message>
    <message>
        <source>The bin whose points light up</source>
        <translation>Khoảng có các điểm được tô sáng</translation>
    </message>
    <message>
        <source>The class to draw with</source>
        <translation>Lớp dùng để vẽ</translation>
    </message>
    <message>
        <source>The class whose probability is shown</source>
        <translation>Lớp được hiển thị xác suất</translation>
    </message>
    <message>
        <source>The classes are separated, so this is the limit, which has no band.</source>
        <translation>Các lớp tách được, nên đây là giới hạn và không có dải tin cậy.</translation>
    </message>
    <message>
        <source>The classes are the same, but there are only {{cases}} points to learn from. Will the model be too sure, or too timid?</source>
        <translation>Vẫn các lớp ấy, nhưng chỉ có {{cases}} điểm để học. Mô hình sẽ quá tự tin hay quá dè dặt?</translation>
    </message>
    <message>
        <source>The classes do not overlap along z, so the points fix no curve.</source>
        <translation>Các lớp không chồng lấn theo z, nên dữ liệu không xác định được đường cong.</translation>
    </message>
    <message>
        <source>The classes to fit</source>
        <translation>Các lớp cần khớp</translation>
    </message>
    <message>
        <source>The classes’ densities</source>
        <translation>Mật độ của các lớp</translation>
    </message>
    <message>
        <source>The clipboard holds no cells. Copy some in a spreadsheet first.</source>
        <translation>Bảng tạm không có ô nào. Hãy chép vài ô từ bảng tính trước.</translation>
    </message>
    <message>
        <source>The column to predict</source>
        <translation>Cột cần dự đoán</translation>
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
        <source>The covariance of class “{name}” is singular: “{feature}” has no spread of its own.</source>
        <translation>Ma trận hiệp phương sai của lớp “{name}” bị suy biến: “{feature}” không có độ phân tán riêng.</translation>
    </message>
    <message>
        <source>The cross-entropy is convex: one bowl, with no false valley to be caught in.</source>
        <translation>Entropy chéo là hàm lồi: chỉ một cái bát, không có đáy giả để mắc kẹt.</translation>
    </message>
    <message>
        <source>The cross-entropy keeps its slope. On which can descent recover from a confident mistake?</source>
        <translation>Entropy chéo vẫn giữ độ dốc. Với mất mát nào thì hạ gradient sửa được một lỗi sai tự tin?</translation>
    </message>
    <message>
        <source>The cross-entropy keeps pulling</source>
        <translation>Entropy chéo không ngừng kéo</translation>
    </message>
    <message>
        <source>The curve</source>
        <translation>Đường cong</translation>
    </message>
    <message>
        <source>The curve gives point $i$ the probability $p_i$ of Class 1. The exponents keep the factor for its true label $y_i$, and turn the other into 1.</source>
        <translation>Đường cong cho điểm $i$ xác suất $p_i$ thuộc Lớp 1. Các số mũ giữ lại thừa số của nhãn đúng $y_i$, và biến thừa số kia thành 1.</translation>
    </message>
    <message>
        <source>The curve that turns a score into a probability</source>
        <translation>Đường cong biến điểm số thành xác suất</translation>
    </message>
    <message>
        <source>The degree must be a whole number from 1 to {limit}.</source>
        <translation>Bậc phải là số nguyên từ 1 đến {limit}.</translation>
    </message>
    <message>
        <source>The distribution of each class</source>
        <translation>Phân phối của mỗi lớp</translation>
    </message>
    <message>
        <source>The distribution of the noise</source>
        <translation>Phân phối của nhiễu</translation>
    </message>
    <message>
        <source>The document is larger than the limit of 1 GB.</source>
        <translation>Tài liệu vượt quá giới hạn 1 GB.</translation>
    </message>
    <message>
        <source>The file cannot be read in the encoding “{encoding}”.</source>
        <translation>Không đọc được tệp bằng bảng mã “{encoding}”.</translation>
    </message>
    <message>
        <source>The label in row {row} (counting from 0) is missing.</source>
        <translation>Thiếu nhãn ở hàng {row} (đếm từ 0).</translation>
    </message>
    <message>
        <source>The logarithm removes the floor</source>
        <translation>Logarit gỡ bỏ chặn dưới</translation>
    </message>
    <message>
        <source>The optimiser to follow</source>
        <translation>Thuật toán tối ưu cần theo dõi</translation>
    </message>
    <message>
        <source>The option “{option}” chooses from a table, but these points are chosen already. Leave it out, or give a table.</source>
        <translation>Tùy chọn “{option}” dùng để chọn từ một bảng, nhưng các điểm này đã được chọn sẵn. Hãy bỏ tùy chọn này, hoặc đưa vào một bảng.</translation>
    </message>
    <message>
        <source>The other features are held at the probe.</source>
        <translation>Các đặc trưng khác được giữ tại điểm dò.</translation>
    </message>
    <message>
        <source>The other optimisers</source>
        <translation>Các thuật toán khác</translation>
    </message>
    <message>
        <source>The penalty shrinks the estimates, so they have no errors or intervals.</source>
        <translation>Mức phạt làm co các ước lượng, nên chúng không có sai số chuẩn hay khoảng tin cậy.</translation>
    </message>
    <message>
        <source>The penalty λ must be a number from 0 to 1e100.</source>
        <translation>Mức phạt λ phải là số từ 0 đến 1e100.</translation>
    </message>
    <message>
        <source>The picked point</source>
        <translation>Điểm đang chọn</translation>
    </message>
    <message>
        <source>The picture could not be made: {reason}</source>
        <translation>Không tạo được hình: {reason}</translation>
    </message>
    <message>
        <source>The plane</source>
        <translation>Mặt phẳng</translation>
    </message>
    <message>
        <source>The points are fixed, so the likelihood is a function of the weights, which decide every $p_i$.</source>
        <translation>Các điểm đã cố định, nên hàm hợp lý là hàm của các trọng số, vốn quyết định mọi $p_i$.</translation>
    </message>
    <message>
        <source>The points on the line still pay. No weights can sort them out.</source>
        <translation>Các điểm trên đường thẳng vẫn trả giá. Không trọng số nào tách được chúng.</translation>
    </message>
    <message>
        <source>The points’ pulls</source>
        <translation>Lực kéo của các điểm</translation>
    </message>
    <message>
        <source>The posterior is always a sigmoid of the log-odds. That the log-odds is straight is an assumption, so check it.</source>
        <translation>Hậu nghiệm luôn là sigmoid của log-odds. Còn log-odds thẳng chỉ là giả định, nên hãy kiểm tra.</translation>
    </message>
    <message>
        <source>The posterior is still a sigmoid, but of a quadratic.</source>
        <translation>Xác suất hậu nghiệm vẫn là sigmoid, nhưng của một hàm bậc hai.</translation>
    </message>
    <message>
        <source>The power and the exponential each bring a minus sign, so the slope is always positive.</source>
        <translation>Lũy thừa và hàm mũ mỗi bên cho một dấu trừ, nên độ dốc luôn dương.</translation>
    </message>
    <message>
        <source>The predictions are the exact fit’s, at temperature 1.</source>
        <translation>Các dự đoán là của nghiệm chính xác, ở nhiệt độ 1.</translation>
    </message>
    <message>
        <source>The prior moves only the intercept</source>
        <translation>Tiên nghiệm chỉ làm đổi hệ số chặn</translation>
    </message>
    <message>
        <source>The priors move only the intercept</source>
        <translation>Tiên nghiệm chỉ làm đổi hệ số chặn</translation>
    </message>
    <message>
        <source>The probability is 1/2 at {name} = {value:.6g}.</source>
        <translation>Xác suất bằng 1/2 tại {name} = {value:.6g}.</translation>
    </message>
    <message>
        <source>The probability is ½ at {where}.</source>
        <translation>Xác suất bằng ½ tại {where}.</translation>
    </message>
    <message>
        <source>The probe is at {point}</source>
        <translation>Điểm dò ở {point}</translation>
    </message>
    <message>
        <source>The probe’s feature {number}</source>
        <translation>Đặc trưng {number} của điểm dò</translation>
    </message>
    <message>
        <source>The product is too small to compute with</source>
        <translation>Tích quá nhỏ để tính toán</translation>
    </message>
    <message>
        <source>The product of all the sticks is the likelihood, $L = {{likelihood}}$.</source>
        <translation>Tích của mọi vạch là hàm hợp lý, $L = {{likelihood}}$.</translation>
    </message>
    <message>
        <source>The quadratic terms are equal again, and cancel again.</source>
        <translation>Các số hạng bậc hai lại bằng nhau, và lại triệt tiêu.</translation>
    </message>
    <message>
        <source>The rate is too high: each step overshoots.</source>
        <translation>Tốc độ học quá cao: bước nào cũng quá đà.</translation>
    </message>
    <message>
        <source>The ringed point alone pays {{picked_share}} of the summed loss.</source>
        <translation>Riêng điểm được khoanh chịu {{picked_share}} tổng mất mát.</translation>
    </message>
    <message>
        <source>The rival</source>
        <translation>Đối thủ</translation>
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
        <source>The row stands for no cases.</source>
        <translation>Hàng này không ứng với trường hợp nào.</translation>
    </message>
    <message>
        <source>The row starts with #, as a comment does.</source>
        <translation>Hàng này bắt đầu bằng #, giống một dòng chú thích.</translation>
    </message>
    <message>
        <source>The shared covariance is singular: within the classes, “{feature}” has no spread of its own.</source>
        <translation>Ma trận hiệp phương sai chung bị suy biến: trong từng lớp, “{feature}” không có độ phân tán riêng.</translation>
    </message>
    <message>
        <source>The sheet “{sheet}” was read.</source>
        <translation>Đã đọc trang tính “{sheet}”.</translation>
    </message>
    <message>
        <source>The sigmoid</source>
        <translation>Hàm sigmoid</translation>
    </message>
    <message>
        <source>The sigmoid and the step</source>
        <translation>Hàm sigmoid và hàm bậc thang</translation>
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
        <source>The step</source>
        <translation>Hàm bậc thang</translation>
    </message>
    <message>
        <source>The step comes back</source>
        <translation>Hàm bậc thang trở lại</translation>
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
        <source>The tails, on a log scale</source>
        <translation>Phần đuôi, trên thang log</translation>
    </message>
    <message>
        <source>The test is the same, but now only {{base_rate}} of the cases are ill. The model’s accuracy is {{scored_accuracy}}. Is that good?</source>
        <translation>Vẫn xét nghiệm ấy, nhưng giờ chỉ {{base_rate}} số ca có bệnh. Độ chính xác của mô hình là {{scored_accuracy}}. Thế có tốt không?</translation>
    </message>
    <message>
        <source>The threshold must be a number between 0 and 1.</source>
        <translation>Ngưỡng phải là số nằm giữa 0 và 1.</translation>
    </message>
    <message>
        <source>The training as a GIF…</source>
        <translation>Quá trình huấn luyện dạng GIF…</translation>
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
        <source>The wrong form</source>
        <translation>Sai dạng mô hình</translation>
    </message>
    <message>
        <source>The {link} curve</source>
        <translation>Đường cong {link}</translation>
    </message>
    <message>
        <source>The {link} link needs two classes, but there are {count}. Fit one class against the rest, or use the logit.</source>
        <translation>Hàm liên kết {link} cần hai lớp, nhưng ở đây có {count}. Hãy khớp một lớp so với phần còn lại, hoặc dùng logit.</translation>
    </message>
    <message>
        <source>The {link} of P({outcome}):</source>
        <translation>{link} của P({outcome}):</translation>
    </message>
    <message>
        <source>Their difference: a parabola</source>
        <translation>Hiệu của chúng: parabol</translation>
    </message>
    <message>
        <source>Their difference: it bends back</source>
        <translation>Hiệu của chúng: cong ngược lại</translation>
    </message>
    <message>
        <source>Their difference: straight</source>
        <translation>Hiệu của chúng: đường thẳng</translation>
    </message>
    <message>
        <source>Their logarithms</source>
        <translation>Logarit của chúng</translation>
    </message>
    <message>
        <source>Their logarithms are straight lines, so the difference is straight too.</source>
        <translation>Logarit của chúng là các đường thẳng, nên hiệu cũng thẳng.</translation>
    </message>
    <message>
        <source>Their logarithms: equal parabolas</source>
        <translation>Logarit: các parabol cong như nhau</translation>
    </message>
    <message>
        <source>Their logarithms: not parabolas</source>
        <translation>Logarit: không phải parabol</translation>
    </message>
    <message>
        <source>Their logarithms: straight lines</source>
        <translation>Logarit: các đường thẳng</translation>
    </message>
    <message>
        <source>Their logarithms: unequal parabolas</source>
        <translation>Logarit: các parabol cong khác nhau</translation>
    </message>
    <message>
        <source>Their sum points downhill, along minus the gradient, $-\nabla J$.</source>
        <translation>Tổng của chúng chỉ xuống dốc, ngược hướng gradient: $-\nabla J$.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Giao diện</translation>
    </message>
    <message>
        <source>Then $\sigma(kz)$ tends to $H(z)$. The sigmoid is a step with room for doubt.</source>
        <translation>Khi đó $\sigma(kz)$ tiến tới $H(z)$. Sigmoid là bậc thang có chỗ cho sự hoài nghi.</translation>
    </message>
    <message>
        <source>There are no labelled points.</source>
        <translation>Không có điểm nào có nhãn.</translation>
    </message>
    <message>
        <source>There are no rows to judge the model on.</source>
        <translation>Không có hàng nào để đánh giá mô hình.</translation>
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
        <source>There is no link “{name}”. Use logit, probit or cloglog.</source>
        <translation>Không có hàm liên kết “{name}”. Hãy dùng logit, probit hoặc cloglog.</translation>
    </message>
    <message>
        <source>There is no model “{name}”. Use logistic, lda or qda.</source>
        <translation>Không có mô hình “{name}”. Hãy dùng logistic, lda hoặc qda.</translation>
    </message>
    <message>
        <source>There is no panel “{name}”.</source>
        <translation>Không có ô hình “{name}”.</translation>
    </message>
    <message>
        <source>There is no reveal {reveal} in step {step}. Its reveals run from 0 to {count}.</source>
        <translation>Không có lượt hiện {reveal} trong bước {step}. Các lượt hiện đi từ 0 đến {count}.</translation>
    </message>
    <message>
        <source>There is no sheet “{name}”. The sheets are: {sheets}.</source>
        <translation>Không có trang tính “{name}”. Các trang tính là: {sheets}.</translation>
    </message>
    <message>
        <source>There is no step {step}. The steps run from 1 to {count}.</source>
        <translation>Không có bước {step}. Các bước đi từ 1 đến {count}.</translation>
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
        <source>There may be no boundary at all</source>
        <translation>Có thể không có biên nào</translation>
    </message>
    <message>
        <source>These are the exact fit’s, which is not the model that the plots now show.</source>
        <translation>Đây là hệ số của nghiệm chính xác, không phải của mô hình đang hiện trên đồ thị.</translation>
    </message>
    <message>
        <source>These classes have heavy tails (Student’s $t$). How sure can we be of a point far to the right?</source>
        <translation>Các lớp này có đuôi dày (phân phối $t$ Student). Ta chắc được đến đâu về một điểm ở xa bên phải?</translation>
    </message>
    <message>
        <source>These features are too large to train on as they are. Scale them.</source>
        <translation>Các đặc trưng này quá lớn để huấn luyện trực tiếp. Hãy chuẩn hóa chúng.</translation>
    </message>
    <message>
        <source>This changes the results. Click to reset it.</source>
        <translation>Thiết lập này làm đổi kết quả. Nhấp để đặt lại.</translation>
    </message>
    <message>
        <source>This curve is only a guess. How could we measure how well it fits the points?</source>
        <translation>Đường cong này chỉ là phỏng đoán. Làm sao đo được nó khớp với các điểm đến đâu?</translation>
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
        <source>This is confounding: concavity alone can account for the rising shares on the left.</source>
        <translation>Độ lõm là yếu tố gây nhiễu: riêng nó đã giải thích được tỉ lệ tăng dần ở bên trái.</translation>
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
        <source>This score sets {name} against {other}.</source>
        <translation>Điểm số này so {name} với {other}.</translation>
    </message>
    <message>
        <source>This step has no derivation. Edit the step to choose or write one.</source>
        <translation>Bước này không có chứng minh. Hãy sửa bước để chọn hoặc tự viết.</translation>
    </message>
    <message>
        <source>This view as a figure…</source>
        <translation>Khung nhìn này thành hình…</translation>
    </message>
    <message>
        <source>Threads between the scales</source>
        <translation>Đường nối giữa các thang</translation>
    </message>
    <message>
        <source>Three classes</source>
        <translation>Ba lớp</translation>
    </message>
    <message>
        <source>Three classes can be fitted too, as a later lesson shows. Here Class 0 and Class 1 overlap, but a line splits off Class 2. Is there a best fit?</source>
        <translation>Ta cũng khớp được ba lớp, như một bài sau sẽ chỉ ra. Ở đây Lớp 0 và Lớp 1 chồng lấn, nhưng một đường thẳng tách riêng Lớp 2. Có nghiệm tốt nhất không?</translation>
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
        <source>Tick the columns to use. Drag the probe, or point at a point to see its row.</source>
        <translation>Chọn các cột cần dùng. Kéo điểm dò, hoặc trỏ vào một điểm để xem hàng của nó.</translation>
    </message>
    <message>
        <source>Tick the columns to use. File ▸ Fit summary has every number.</source>
        <translation>Chọn các cột cần dùng. Tệp ▸ Tóm tắt mô hình có đầy đủ số liệu.</translation>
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
        <source>Too much of it makes a model underconfident. The calibration error is {{calibration_error}}.</source>
        <translation>Phạt quá nặng khiến mô hình thiếu tự tin. Sai số hiệu chỉnh là {{calibration_error}}.</translation>
    </message>
    <message>
        <source>Too strong a penalty</source>
        <translation>Phạt quá nặng</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Công cụ</translation>
    </message>
    <message>
        <source>Tosses</source>
        <translation>Lần tung</translation>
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
        <source>Training path</source>
        <translation>Đường đi khi huấn luyện</translation>
    </message>
    <message>
        <source>Training run</source>
        <translation>Quá trình huấn luyện</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>Bước huấn luyện</translation>
    </message>
    <message>
        <source>Try 20 points on a line</source>
        <translation>Thử 20 điểm trên một trục</translation>
    </message>
    <message>
        <source>Try another “Kind” of noise. Then shrink “Size s” until the step comes back.</source>
        <translation>Thử “Loại” nhiễu khác. Rồi giảm “Độ lớn s” đến khi bậc thang trở lại.</translation>
    </message>
    <message>
        <source>Try:</source>
        <translation>Hãy thử:</translation>
    </message>
    <message>
        <source>Turn an ellipse by its handle.</source>
        <translation>Xoay một elip bằng tay nắm.</translation>
    </message>
    <message>
        <source>Two classes give the sigmoid back</source>
        <translation>Hai lớp thì lại ra hàm sigmoid</translation>
    </message>
    <message>
        <source>Two covariances in the plane</source>
        <translation>Hai ma trận hiệp phương sai trong mặt phẳng</translation>
    </message>
    <message>
        <source>Two kinds of mistake</source>
        <translation>Hai loại sai lầm</translation>
    </message>
    <message>
        <source>Two ways to estimate it</source>
        <translation>Hai cách ước lượng</translation>
    </message>
    <message>
        <source>Type a number from {low} to {high}.</source>
        <translation>Hãy nhập một số từ {low} đến {high}.</translation>
    </message>
    <message>
        <source>Type a number, such as 2.5 or 1e-3.</source>
        <translation>Hãy nhập một số, như 2.5 hoặc 1e-3.</translation>
    </message>
    <message>
        <source>Type a whole number.</source>
        <translation>Hãy nhập một số nguyên.</translation>
    </message>
    <message>
        <source>Type another “Mean μ₁”. The line tilts, and never bends.</source>
        <translation>Nhập “Kỳ vọng μ₁” khác. Đường thẳng nghiêng đi chứ không cong.</translation>
    </message>
    <message>
        <source>Typical row</source>
        <translation>Hàng điển hình</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Undo the logarithm</source>
        <translation>Khử logarit</translation>
    </message>
    <message>
        <source>Unequal covariances</source>
        <translation>Ma trận hiệp phương sai khác nhau</translation>
    </message>
    <message>
        <source>Unequal priors push it towards the rarer class. They add $\log(\pi_1/\pi_0)$ to $b$, now {{bayes_b}}, and leave $w$ alone.</source>
        <translation>Tiên nghiệm lệch đẩy biên về phía lớp hiếm. Chúng cộng $\log(\pi_1/\pi_0)$ vào $b$, hiện là {{bayes_b}}, và giữ nguyên $w$.</translation>
    </message>
    <message>
        <source>Unknown: only generated points come with their true distribution.</source>
        <translation>Không rõ: chỉ dữ liệu mô phỏng mới có sẵn phân phối thật.</translation>
    </message>
    <message>
        <source>Untitled step</source>
        <translation>Bước chưa đặt tên</translation>
    </message>
    <message>
        <source>Up to {count:,} rows are used.</source>
        <translation>Dùng tối đa {count:,} hàng.</translation>
    </message>
    <message>
        <source>Use a safe rate</source>
        <translation>Dùng tốc độ an toàn</translation>
    </message>
    <message>
        <source>Use every column</source>
        <translation>Dùng mọi cột</translation>
    </message>
    <message>
        <source>Use only the rows in which</source>
        <translation>Chỉ dùng các hàng có</translation>
    </message>
    <message>
        <source>Use the chain rule</source>
        <translation>Dùng quy tắc dây chuyền</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Cỡ chữ mặc định</translation>
    </message>
    <message>
        <source>What are the logit’s domain and range?</source>
        <translation>Tập xác định và tập giá trị của hàm logit là gì?</translation>
    </message>
    <message>
        <source>What holds the weights back then?</source>
        <translation>Khi đó còn gì ghìm trọng số lại?</translation>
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
        <source>Where the weights come from</source>
        <translation>Trọng số từ đâu ra</translation>
    </message>
    <message>
        <source>Where training starts</source>
        <translation>Nơi bắt đầu huấn luyện</translation>
    </message>
    <message>
        <source>Where z = 0</source>
        <translation>Nơi z = 0</translation>
    </message>
    <message>
        <source>Which odds ratio would mean that texture tells us nothing?</source>
        <translation>Tỉ số odds nào nghĩa là kết cấu không cho biết gì?</translation>
    </message>
    <message>
        <source>Which points pull hardest?</source>
        <translation>Điểm nào kéo mạnh nhất?</translation>
    </message>
    <message>
        <source>Which score gives certainty?</source>
        <translation>Điểm số nào cho sự chắc chắn tuyệt đối?</translation>
    </message>
    <message>
        <source>Why does LDA tend to do better here?</source>
        <translation>Vì sao ở đây LDA thường tốt hơn?</translation>
    </message>
    <message>
        <source>Why does the cross-entropy keep its slope? Its logarithm undoes the sigmoid’s exponential.</source>
        <translation>Vì sao entropy chéo giữ được độ dốc? Logarit của nó khử hàm mũ trong sigmoid.</translation>
    </message>
    <message>
        <source>Why does the fit not choose larger weights, and be surer?</source>
        <translation>Sao không chọn trọng số lớn hơn để chắc chắn hơn?</translation>
    </message>
    <message>
        <source>Why does the loss not fall to zero?</source>
        <translation>Vì sao mất mát không giảm về không?</translation>
    </message>
    <message>
        <source>Why does the loss start at 0.693?</source>
        <translation>Vì sao mất mát bắt đầu từ 0.693?</translation>
    </message>
    <message>
        <source>Why not always use Newton?</source>
        <translation>Sao không luôn dùng Newton?</translation>
    </message>
    <message>
        <source>Why the sigmoid is the natural function for classification.</source>
        <translation>Vì sao hàm sigmoid là lựa chọn tự nhiên cho bài toán phân loại.</translation>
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
        <source>Would accuracy have warned us?</source>
        <translation>Độ chính xác có cảnh báo được điều này không?</translation>
    </message>
    <message>
        <source>Write a formula as $\sigma(z)$, or as $$\sigma(z)$$ on a line of its own.</source>
        <translation>Công thức: $\sigma(z)$, hoặc $$\sigma(z)$$ trên dòng riêng.</translation>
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
        <source>X must be a table of numbers: {reason}</source>
        <translation>X phải là một bảng số: {reason}</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>Your changes to the points do not carry over to other columns. Go on?</source>
        <translation>Những chỉnh sửa trên các điểm sẽ mất khi chuyển sang cột khác. Tiếp tục chứ?</translation>
    </message>
    <message>
        <source>Your changes to “{name}” are not saved. Save them first?</source>
        <translation>Các thay đổi trong “{name}” chưa được lưu. Lưu lại trước chứ?</translation>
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
        <source>above 1</source>
        <translation>trên 1</translation>
    </message>
    <message>
        <source>above the minimum</source>
        <translation>chênh với cực tiểu</translation>
    </message>
    <message>
        <source>accuracy {share}</source>
        <translation>độ chính xác {share}</translation>
    </message>
    <message>
        <source>actual</source>
        <translation>thực tế</translation>
    </message>
    <message>
        <source>all</source>
        <translation>tất cả</translation>
    </message>
    <message>
        <source>all {count:,} cases</source>
        <translation>cả {count:,} trường hợp</translation>
    </message>
    <message>
        <source>and {count:,} more</source>
        <translation>và {count:,} hàng nữa</translation>
    </message>
    <message>
        <source>area {p}</source>
        <translation>diện tích {p}</translation>
    </message>
    <message>
        <source>at the threshold {value}</source>
        <translation>tại ngưỡng {value}</translation>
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
        <source>before</source>
        <translation>trước đó</translation>
    </message>
    <message>
        <source>below 0</source>
        <translation>dưới 0</translation>
    </message>
    <message>
        <source>beside {name}</source>
        <translation>cùng {name}</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>chỉnh tay</translation>
    </message>
    <message>
        <source>by the most probable class</source>
        <translation>theo lớp có xác suất cao nhất</translation>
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
        <source>counts: {column}</source>
        <translation>tần số: {column}</translation>
    </message>
    <message>
        <source>degree {degree}</source>
        <translation>bậc {degree}</translation>
    </message>
    <message>
        <source>density</source>
        <translation>mật độ</translation>
    </message>
    <message>
        <source>density × prior</source>
        <translation>mật độ × tiên nghiệm</translation>
    </message>
    <message>
        <source>deviance {value}</source>
        <translation>deviance {value}</translation>
    </message>
    <message>
        <source>df</source>
        <translation>bậc tự do</translation>
    </message>
    <message>
        <source>downhill</source>
        <translation>xuống dốc</translation>
    </message>
    <message>
        <source>each on its own</source>
        <translation>từng lớp riêng</translation>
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
        <source>error p − y</source>
        <translation>sai số p − y</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>ước lượng</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Mũ</translation>
    </message>
    <message>
        <source>failures: {column}</source>
        <translation>thất bại: {column}</translation>
    </message>
    <message>
        <source>false negatives</source>
        <translation>âm tính giả</translation>
    </message>
    <message>
        <source>false positive rate</source>
        <translation>tỉ lệ dương tính giả</translation>
    </message>
    <message>
        <source>false positives</source>
        <translation>dương tính giả</translation>
    </message>
    <message>
        <source>for {factor}:</source>
        <translation>với {factor}:</translation>
    </message>
    <message>
        <source>for {some} of the points</source>
        <translation>cho {some} trong số các điểm</translation>
    </message>
    <message>
        <source>Heavy-tailed</source>
        <translation>Đuôi dày</translation>
    </message>
    <message>
        <source>heavy-tailed classes</source>
        <translation>các lớp đuôi dày</translation>
    </message>
    <message>
        <source>held at {values}</source>
        <translation>giữ tại {values}</translation>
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
        <source>label</source>
        <translation>nhãn</translation>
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
        <source>line {line} ({name})</source>
        <translation>dòng {line} ({name})</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>thang log</translation>
    </message>
    <message>
        <source>log-odds</source>
        <translation>log-odds</translation>
    </message>
    <message>
        <source>log-odds against {name}</source>
        <translation>log-odds so với {name}</translation>
    </message>
    <message>
        <source>log-odds of {chance}</source>
        <translation>log-odds của {chance}</translation>
    </message>
    <message>
        <source>log-odds of {name}</source>
        <translation>log-odds của {name}</translation>
    </message>
    <message>
        <source>log-odds z</source>
        <translation>log-odds z</translation>
    </message>
    <message>
        <source>logarithm</source>
        <translation>logarit</translation>
    </message>
    <message>
        <source>logistic score z</source>
        <translation>điểm số logistic z</translation>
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
        <source>no finite coefficients exist</source>
        <translation>không tồn tại hệ số hữu hạn</translation>
    </message>
    <message>
        <source>no penalty</source>
        <translation>không phạt</translation>
    </message>
    <message>
        <source>no slope</source>
        <translation>không dốc</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>nhiễu</translation>
    </message>
    <message>
        <source>none</source>
        <translation>không có</translation>
    </message>
    <message>
        <source>not a probability</source>
        <translation>không phải xác suất</translation>
    </message>
    <message>
        <source>observed share</source>
        <translation>tỉ lệ quan sát</translation>
    </message>
    <message>
        <source>observed share of {name}</source>
        <translation>tỉ lệ quan sát của {name}</translation>
    </message>
    <message>
        <source>odds</source>
        <translation>odds</translation>
    </message>
    <message>
        <source>odds = {odds}</source>
        <translation>odds = {odds}</translation>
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
        <source>only where {condition}</source>
        <translation>chỉ khi {condition}</translation>
    </message>
    <message>
        <source>out of {column}</source>
        <translation>trong {column}</translation>
    </message>
    <message>
        <source>out of {name}</source>
        <translation>trong {name}</translation>
    </message>
    <message>
        <source>output</source>
        <translation>đầu ra</translation>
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
        <source>points edited</source>
        <translation>đã sửa điểm</translation>
    </message>
    <message>
        <source>positive class: {name}</source>
        <translation>lớp dương: {name}</translation>
    </message>
    <message>
        <source>positive: {name}</source>
        <translation>lớp dương: {name}</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>độ chuẩn xác</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>dự đoán</translation>
    </message>
    <message>
        <source>predicted {chance}</source>
        <translation>{chance} dự đoán</translation>
    </message>
    <message>
        <source>probability</source>
        <translation>xác suất</translation>
    </message>
    <message>
        <source>probability of the point’s class</source>
        <translation>xác suất của lớp đúng</translation>
    </message>
    <message>
        <source>probe out of view</source>
        <translation>điểm dò ngoài khung</translation>
    </message>
    <message>
        <source>pull, y − p</source>
        <translation>lực kéo, y − p</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>độ nhạy</translation>
    </message>
    <message>
        <source>reference: {levels}</source>
        <translation>tham chiếu: {levels}</translation>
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
        <source>sigview cannot keep a copy of your work in case of a crash, so save it soon.</source>
        <translation>sigview không giữ được bản sao phòng khi gặp sự cố, nên hãy sớm lưu lại.</translation>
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
        <source>tail: min(P, 1 − P)</source>
        <translation>đuôi: min(P, 1 − P)</translation>
    </message>
    <message>
        <source>temperature {value}</source>
        <translation>nhiệt độ {value}</translation>
    </message>
    <message>
        <source>test accuracy {accuracy}</source>
        <translation>độ chính xác kiểm tra {accuracy}</translation>
    </message>
    <message>
        <source>test rows</source>
        <translation>hàng kiểm tra</translation>
    </message>
    <message>
        <source>test {loss}</source>
        <translation>kiểm tra {loss}</translation>
    </message>
    <message>
        <source>tested where {condition}</source>
        <translation>kiểm tra khi {condition}</translation>
    </message>
    <message>
        <source>the fitted rows</source>
        <translation>các hàng đã khớp</translation>
    </message>
    <message>
        <source>the log-odds is not a polynomial</source>
        <translation>log-odds không phải đa thức</translation>
    </message>
    <message>
        <source>the other {count} weights</source>
        <translation>{count} trọng số còn lại</translation>
    </message>
    <message>
        <source>the penalty’s pull</source>
        <translation>lực kéo của số hạng phạt</translation>
    </message>
    <message>
        <source>the picked point ({name})</source>
        <translation>điểm đang chọn ({name})</translation>
    </message>
    <message>
        <source>the points’ pulls, tip to tail</source>
        <translation>lực kéo của các điểm, nối đuôi nhau</translation>
    </message>
    <message>
        <source>the probe</source>
        <translation>điểm dò</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>các lớp còn lại</translation>
    </message>
    <message>
        <source>the test rows</source>
        <translation>các hàng kiểm tra</translation>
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
        <source>true negatives</source>
        <translation>âm tính thật</translation>
    </message>
    <message>
        <source>true positive rate</source>
        <translation>tỉ lệ dương tính thật</translation>
    </message>
    <message>
        <source>true positives</source>
        <translation>dương tính thật</translation>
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
        <source>typical row</source>
        <translation>điển hình</translation>
    </message>
    <message>
        <source>unseen points</source>
        <translation>điểm chưa gặp</translation>
    </message>
    <message>
        <source>unseen rows</source>
        <translation>các hàng chưa gặp</translation>
    </message>
    <message>
        <source>unseen {loss}</source>
        <translation>chưa gặp {loss}</translation>
    </message>
    <message>
        <source>updating…</source>
        <translation>đang tính…</translation>
    </message>
    <message>
        <source>value</source>
        <translation>giá trị</translation>
    </message>
    <message>
        <source>with {terms}</source>
        <translation>có {terms}</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>không nêu</translation>
    </message>
    <message>
        <source>without {terms}</source>
        <translation>không có {terms}</translation>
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
        <source>{count} other features held at the probe</source>
        <translation>{count} đặc trưng khác giữ tại điểm dò</translation>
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
        <source>{name} against the rest</source>
        <translation>{name} so với phần còn lại</translation>
    </message>
    <message>
        <source>{name} link</source>
        <translation>liên kết {name}</translation>
    </message>
    <message>
        <source>{name}, against {level}</source>
        <translation>{name}, so với {level}</translation>
    </message>
    <message>
        <source>{name}, edited</source>
        <translation>{name}, đã sửa</translation>
    </message>
    <message>
        <source>{noise} noise ε of size s = {scale}, at z = {z}.</source>
        <translation>Nhiễu {noise} ε có độ lớn s = {scale}, tại z = {z}.</translation>
    </message>
    <message>
        <source>{one} beside {other}</source>
        <translation>{one} và {other}</translation>
    </message>
    <message>
        <source>{points} points cannot determine {terms} coefficients. Add points, lower the degree or add a penalty.</source>
        <translation>{points} điểm không đủ để xác định {terms} hệ số. Hãy thêm điểm, giảm bậc hoặc thêm mức phạt.</translation>
    </message>
    <message>
        <source>{rows:,} rows used. Classes: {counts}</source>
        <translation>Đã dùng {rows:,} hàng. Các lớp: {counts}</translation>
    </message>
    <message>
        <source>{title}: {name} against the rest</source>
        <translation>{title}: {name} so với phần còn lại</translation>
    </message>
    <message>
        <source>{typed} could mean two things. Type {large} or {small}.</source>
        <translation>{typed} có thể hiểu theo hai cách. Hãy nhập {large} hoặc {small}.</translation>
    </message>
    <message>
        <source>{used:,} rows will be used, and {skipped:,} skipped.</source>
        <translation>Sẽ dùng {used:,} hàng và bỏ qua {skipped:,} hàng.</translation>
    </message>
    <message>
        <source>“{column}” has both {one} and {other}. Give all its numbers a % sign, or none.</source>
        <translation>“{column}” có cả {one} và {other}. Hãy ghi dấu % cho mọi số, hoặc bỏ hết.</translation>
    </message>
    <message>
        <source>“{column}” has no level “{level}” in the rows used. Its levels are: {levels}.</source>
        <translation>“{column}” không có mức “{level}” trong các hàng được dùng. Các mức là: {levels}.</translation>
    </message>
    <message>
        <source>“{column}” has no value “{value}”. Its values are: {values}.</source>
        <translation>“{column}” không có giá trị “{value}”. Các giá trị là: {values}.</translation>
    </message>
    <message>
        <source>“{column}” has {count:,} different values, such as “{value}”. A category can have at most {limit} levels.</source>
        <translation>“{column}” có {count:,} giá trị khác nhau, như “{value}”. Biến định tính chỉ có thể có tối đa {limit} mức.</translation>
    </message>
    <message>
        <source>“{column}” has {count:,} different values. A label can have at most {limit} classes.</source>
        <translation>“{column}” có {count:,} giá trị khác nhau. Nhãn chỉ có thể có tối đa {limit} lớp.</translation>
    </message>
    <message>
        <source>“{column}” has {count:,} different values. A label can have at most {limit} classes. If it counts successes, also choose the column of trials or of failures.</source>
        <translation>“{column}” có {count:,} giá trị khác nhau. Nhãn chỉ có thể có tối đa {limit} lớp. Nếu nó đếm số lần thành công, hãy chọn thêm cột số lần thử hoặc số lần thất bại.</translation>
    </message>
    <message>
        <source>“{column}” is missing.</source>
        <translation>Thiếu “{column}”.</translation>
    </message>
    <message>
        <source>“{column}” is to be a category, but it is not among the features.</source>
        <translation>“{column}” được đặt là biến định tính, nhưng không nằm trong các đặc trưng.</translation>
    </message>
    <message>
        <source>“{column}” is “{value}” in every row used, so it cannot be a feature.</source>
        <translation>“{column}” bằng “{value}” ở mọi hàng được dùng nên không thể làm đặc trưng.</translation>
    </message>
    <message>
        <source>“{condition}” cannot be decided. Only numbers, and dates written as 2021-12-31, have an order. For other text use = or !=.</source>
        <translation>Không xét được “{condition}”. Chỉ số và ngày viết dạng 2021-12-31 mới có thứ tự. Với văn bản khác, hãy dùng = hoặc !=.</translation>
    </message>
    <message>
        <source>“{label}” does not look like classes. This may be a grouped table, in which it counts successes out of “{trials}”.</source>
        <translation>“{label}” trông không giống các lớp. Đây có thể là bảng gộp nhóm, trong đó nó đếm số lần thành công trong “{trials}”.</translation>
    </message>
    <message>
        <source>“{label}” is read as successes out of “{trials}” trials.</source>
        <translation>“{label}” được hiểu là số lần thành công trong “{trials}” lần thử.</translation>
    </message>
    <message>
        <source>“{label}” is read as successes, and “{failures}” as failures.</source>
        <translation>“{label}” được hiểu là số lần thành công, còn “{failures}” là số lần thất bại.</translation>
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
        <source>“{name}” could not be written, because the disk is full. Nothing was changed.</source>
        <translation>Không ghi được “{name}” vì đĩa đã đầy. Chưa có gì bị thay đổi.</translation>
    </message>
    <message>
        <source>“{name}” could not be written: {reason}. Nothing was changed.</source>
        <translation>Không ghi được “{name}”: {reason}. Chưa có gì bị thay đổi.</translation>
    </message>
    <message>
        <source>“{name}” has been changed by another window or program since you opened it. Replacing it would lose those changes.</source>
        <translation>“{name}” đã bị một cửa sổ hoặc chương trình khác sửa sau khi bạn mở. Ghi đè sẽ làm mất những thay đổi đó.</translation>
    </message>
    <message>
        <source>“{name}” has the same value in every row, so it cannot be a feature.</source>
        <translation>“{name}” có cùng giá trị ở mọi hàng nên không thể làm đặc trưng.</translation>
    </message>
    <message>
        <source>“{name}” is a category with {count} levels, and a Gaussian needs numbers.</source>
        <translation>“{name}” là biến định tính có {count} mức, mà phân phối Gauss cần biến số.</translation>
    </message>
    <message>
        <source>“{name}” is missing in row {row} (counting from 0).</source>
        <translation>Thiếu “{name}” ở hàng {row} (đếm từ 0).</translation>
    </message>
    <message>
        <source>“{name}” is your own table, which is never written to. Choose another name.</source>
        <translation>“{name}” là bảng gốc của bạn, không bao giờ bị ghi đè. Hãy chọn tên khác.</translation>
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
        <source>“{text}” could be one number or several. Write a number as 9999 or 99.9, and give several codes one by one.</source>
        <translation>“{text}” có thể là một số hoặc nhiều số. Hãy viết số dạng 9999 hoặc 99.9, và nêu từng mã một.</translation>
    </message>
    <message>
        <source>“{text}” is no condition. Write a column, one of = != &lt; &lt;= &gt; &gt;=, and a value, such as “Year &gt;= 2005”.</source>
        <translation>“{text}” không phải là điều kiện. Hãy viết tên cột, một trong các dấu = != &lt; &lt;= &gt; &gt;=, rồi một giá trị, ví dụ “Year &gt;= 2005”.</translation>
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
        <source>“{value}” in “{column}” stands for no value.</source>
        <translation>“{value}” trong “{column}” là mã giá trị khuyết.</translation>
    </message>
    <message>
        <source>“{where}” leaves only the class “{name}” to fit. A classifier needs at least two.</source>
        <translation>“{where}” chỉ để lại lớp “{name}” để khớp. Bộ phân loại cần ít nhất hai lớp.</translation>
    </message>
    <message>
        <source>★ Minimum at {weights}</source>
        <translation>★ Cực tiểu tại {weights}</translation>
    </message>
</context>
</TS>
